// Allocators. Objects always take their memory from the runtime; an allocator serves explicit
// requests, and frees the bytes that are handed to a "NoCopy" function.

#import "bridge.h"

#import "apple/literals/constant.h"

@interface HeraldAllocator : NSObject {
@public
  CFAllocatorContext _context;
}
@end

@implementation HeraldAllocator
- (void)dealloc {
  if (_context.release)
    _context.release(_context.info);
  [super dealloc];
}
@end

@interface HeraldConstantAllocator : HeraldAllocator
@end

@implementation HeraldConstantAllocator
CONSTANT_METHODS(HeraldAllocator)
@end

static void *allocate(CFIndex size, CFOptionFlags hint, void *info) { return malloc(size); }

static void *reallocate(void *memory, CFIndex size, CFOptionFlags hint, void *info) {
  return realloc(memory, size);
}

static void deallocate(void *memory, void *info) { free(memory); }

DECLARE_CLASS_RECORD(HeraldConstantAllocator);

static struct {
  void *isa;
  CFAllocatorContext context;
} nullAllocator = {&classRecordOfHeraldConstantAllocator},
  mallocAllocator = {&classRecordOfHeraldConstantAllocator,
                     {.allocate = allocate, .reallocate = reallocate, .deallocate = deallocate}};

const CFAllocatorRef kCFAllocatorDefault = NULL;
const CFAllocatorRef kCFAllocatorSystemDefault = (CFAllocatorRef)&mallocAllocator;
const CFAllocatorRef kCFAllocatorMalloc = (CFAllocatorRef)&mallocAllocator;
const CFAllocatorRef kCFAllocatorMallocZone = (CFAllocatorRef)&mallocAllocator;
const CFAllocatorRef kCFAllocatorNull = (CFAllocatorRef)&nullAllocator;

static CFAllocatorContext *contextOf(CFAllocatorRef allocator) {
  return allocator ? &((HeraldAllocator *)allocator)->_context : &mallocAllocator.context;
}

CFAllocatorRef CFAllocatorGetDefault(void) { return kCFAllocatorSystemDefault; }

CFAllocatorRef CFGetAllocator(CFTypeRef object) { return kCFAllocatorSystemDefault; }

CFAllocatorRef CFAllocatorCreate(CFAllocatorRef allocator, CFAllocatorContext *context) {
  HeraldAllocator *created = [HeraldAllocator new];
  created->_context = *context;
  if (context->retain)
    created->_context.info = (void *)context->retain(context->info);
  return (CFAllocatorRef)created;
}

void CFAllocatorGetContext(CFAllocatorRef allocator, CFAllocatorContext *context) {
  *context = *contextOf(allocator);
}

void *CFAllocatorAllocate(CFAllocatorRef allocator, CFIndex size, CFOptionFlags hint) {
  CFAllocatorContext *context = contextOf(allocator);
  return size > 0 && context->allocate ? context->allocate(size, hint, context->info) : NULL;
}

void CFAllocatorDeallocate(CFAllocatorRef allocator, void *memory) {
  CFAllocatorContext *context = contextOf(allocator);
  if (memory && context->deallocate)
    context->deallocate(memory, context->info);
}

void *CFAllocatorReallocate(CFAllocatorRef allocator, void *memory, CFIndex size,
                            CFOptionFlags hint) {
  if (!memory)
    return CFAllocatorAllocate(allocator, size, hint);
  if (size == 0) {
    CFAllocatorDeallocate(allocator, memory);
    return NULL;
  }
  CFAllocatorContext *context = contextOf(allocator);
  return context->reallocate ? context->reallocate(memory, size, hint, context->info) : NULL;
}

CFIndex CFAllocatorGetPreferredSizeForSize(CFAllocatorRef allocator, CFIndex size,
                                           CFOptionFlags hint) {
  CFAllocatorContext *context = contextOf(allocator);
  return context->preferredSize ? MAX(size, context->preferredSize(size, hint, context->info))
                                : size;
}
