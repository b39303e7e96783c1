// Reads a method cache through its own copy of the runtime's layouts, as objc_msgSend does.
// They are no public interface: a real program calls class_copyImpCache.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct Bucket {
  SEL selector;
  IMP imp;
};

struct Cache {
  struct Bucket *buckets;
  uint32_t mask; // the capacity, less one
  uint16_t flags;
  uint16_t occupied;
};

struct ClassRecord {
  Class isa;
  Class superclass;
  struct Cache cache;
  void *data;
};

@interface Animal : NSObject
@end

// clang-format off
@implementation Animal
- (void)eat {}
- (void)sleep {}
@end

@interface Dog : Animal
@end

@implementation Dog
- (void)bark {}
@end
// clang-format on

// The class that defines this code. Looking a method up would change the caches, so it lists them.
static Class ownerOf(IMP imp, Class cls) {
  for (; cls; cls = class_getSuperclass(cls)) {
    unsigned count;
    Method *methods = class_copyMethodList(cls, &count);
    BOOL found = NO;
    for (unsigned i = 0; i < count; i++)
      found |= method_getImplementation(methods[i]) == imp;
    free(methods);
    if (found)
      return cls;
  }
  return Nil;
}

static void dump(const char *event, Class cls) {
  struct Cache *cache = &((struct ClassRecord *)cls)->cache;
  printf("%s, %s has mask %u, occupied %u\n", event, class_getName(cls), cache->mask,
         cache->occupied);
  for (uint32_t index = 0; index <= cache->mask; index++) {
    struct Bucket bucket = cache->buckets[index];
    if (bucket.selector)
      printf("  [%u] %s, from %s\n", index, sel_getName(bucket.selector),
             class_getName(ownerOf(bucket.imp, cls)));
  }
}

int main(void) {
  Class cls = [Dog class];
  Dog *dog = class_createInstance(cls, 0);
  dump("at first", cls);
  [dog bark];
  [dog eat];
  dump("after bark and eat", cls);
  [dog sleep];
  [dog bark];
  dump("after sleep and bark", cls);
  dump("meanwhile", [Animal class]);
  object_dispose(dog);
}
