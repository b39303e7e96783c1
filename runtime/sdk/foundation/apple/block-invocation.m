// On a Mac, NSMethodSignature reads a block's signature and NSInvocation calls the block.
#define EXPOSE_NSInvocation_IVARS 1
#import "glue.h"

#import "GSInvocation.h"
#import "cifframe.h"

#import <Block_private.h>

// A block has no selector, so its argument 1 is an ordinary one.
@interface HeraldBlockInvocation : GSFFIInvocation {
  // What -retainArguments holds for argument 1.
  id _firstArgument;
}
@end

@implementation HeraldBlockInvocation

- (void)dealloc {
  [_firstArgument release];
  [super dealloc];
}

- (void *)addressOfArgument:(NSUInteger)index {
  return ((cifframe_t *)_cframe)->values[index];
}

- (size_t)sizeOfFirstArgument {
  return objc_sizeof_type([_sig getArgumentTypeAtIndex:1]);
}

- (void)holdFirstArgument {
  if (!_argsRetained || _numArgs < 2)
    return;
  char type = *objc_skip_type_qualifiers([_sig getArgumentTypeAtIndex:1]);
  void **argument = [self addressOfArgument:1];
  if (type == _C_ID) {
    ASSIGN(_firstArgument, (id)*argument);
  } else if (type == _C_CHARPTR && *argument) {
    ASSIGN(_firstArgument, [NSMutableData dataWithBytes:*argument length:strlen(*argument) + 1]);
    *argument = [_firstArgument mutableBytes];
  }
}

- (void)retainArguments {
  [super retainArguments];
  [self holdFirstArgument];
}

- (void)getArgument:(void *)buffer atIndex:(NSInteger)index {
  if (index != 1 || _numArgs < 2)
    return [super getArgument:buffer atIndex:index];
  memcpy(buffer, [self addressOfArgument:1], [self sizeOfFirstArgument]);
}

- (void)setArgument:(void *)buffer atIndex:(NSInteger)index {
  if (index != 1 || _numArgs < 2)
    return [super setArgument:buffer atIndex:index];
  memcpy([self addressOfArgument:1], buffer, [self sizeOfFirstArgument]);
  [self holdFirstArgument];
}

- (void)invokeWithTarget:(id)block {
  // libffi widens a small result to a whole register.
  _Alignas(max_align_t) char result[[_sig methodReturnLength] + sizeof(ffi_arg)];
  memset(result, 0, sizeof result);
  if (block) {
    cifframe_t *frame = _cframe;
    *(id *)[self addressOfArgument:0] = block;
    ffi_call(&frame->cif, FFI_FN(((struct Block_layout *)block)->invoke), result, frame->values);
  }
  [self setReturnValue:result];
}

@end

static id (*foundationInitInvocation)(id, SEL, NSMethodSignature *);
static id (*foundationInitSignature)(id, SEL, const char *);

static id initInvocation(id self, SEL _cmd, NSMethodSignature *signature) {
  if ([signature numberOfArguments] > 0 &&
      strcmp([signature getArgumentTypeAtIndex:0], "@?") == 0) {
    [self release];
    self = [HeraldBlockInvocation alloc];
  }
  return foundationInitInvocation(self, _cmd, signature);
}

// Leaves out what Foundation cannot parse: "names" and, after a block, its own <signature>.
static void copyPlainTypes(char *plain, const char *types) {
  BOOL isQuoted = NO;
  unsigned depth = 0;
  for (const char *next = types; *next; ++next) {
    if (*next == '"')
      isQuoted = !isQuoted;
    else if (isQuoted)
      continue;
    else if (*next == '<' && (depth > 0 || (next > types && next[-1] == '?')))
      ++depth;
    else if (depth > 0)
      depth -= *next == '>';
    else
      *plain++ = *next;
  }
  *plain = '\0';
}

static id initSignature(id self, SEL _cmd, const char *types) {
  if (!types || !strpbrk(types, "\"<"))
    return foundationInitSignature(self, _cmd, types);
  char plain[strlen(types) + 1];
  copyPlainTypes(plain, types);
  return foundationInitSignature(self, _cmd, plain);
}

@implementation NSObject (HeraldBlocks)

+ (void)load {
  foundationInitInvocation = (void *)replaceMethod(
      "GSFFIInvocation", @selector(initWithMethodSignature:), (IMP)initInvocation);
  foundationInitSignature = (void *)replaceMethod(
      "NSMethodSignature", sel_registerName("_initWithObjCTypes:"), (IMP)initSignature);
}

@end
