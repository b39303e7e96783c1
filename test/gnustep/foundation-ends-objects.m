// The ways in which GNUstep's Foundation and its programs end an object's life all work.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>

__attribute__((objc_root_class))
@interface Bare {
  Class isa;
}
@end
@implementation Bare
@end

__attribute__((objc_root_class))
@interface Zombie {
  Class isa;
}
@end
@implementation Zombie
- (void)forwardInvocation:(id)invocation {
}
@end

static IMP forward(id receiver, SEL selector) {
  show("forwarded", selector);
  return (IMP)returnOne;
}

static void markAsFreed(void) {
  id object = class_createInstance([TestRoot class], 0);
  show("was", object_setClass(object, (Class)0xdeadface)); // CHECK: was: TestRoot
  printf("is: %p\n", *(void **)object); // CHECK: is: 0xdeadface
}

static void destroyInHandler(void) {
  id successor = nil;
  @try {
    @throw [TestRoot new];
  } @catch (id thrown) {
    [thrown dealloc];
    // It is likely to get the same address, and would then take a stray release.
    successor = [TestRoot new];
    objc_retain(objc_retain(successor));
  }
  show("successor's count", [successor retainCount]); // CHECK: successor's count: 3
  show("live", liveObjects()); // CHECK: live: 1
}

static void releaseWithoutDealloc(void) {
  id object = class_createInstance(objc_getClass("Bare"), 0), weak;
  objc_initWeak(&weak, object);
  objc_release(object);
  show("gone", objc_loadWeakRetained(&weak) == nil); // CHECK: gone: 1
  objc_destroyWeak(&weak);
}

static void releaseZombie(void) {
  id object = [TestRoot new];
  object_setClass(object, objc_getClass("Zombie"));
  objc_release(object); // CHECK: forwarded: release
}

int main(void) {
  __objc_msg_forward2 = forward;
  markAsFreed();
  destroyInHandler();
  releaseWithoutDealloc();
  releaseZombie();
}
