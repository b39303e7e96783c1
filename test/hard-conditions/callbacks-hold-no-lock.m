// The program's methods and hooks run with no lock of the runtime held. Each one here waits for
// another thread's fork, which takes every lock.
// UNSUPPORTED: tsan
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/objc-abi.h>
#include <sys/wait.h>

static void waitForFork(const char *place) {
  joinThread(startThread(^{
    if (fork() == 0)
      _exit(0);
    wait(NULL);
  }));
  puts(place);
}

static int isWatching;

@interface Value : TestRoot
@end
@implementation Value
+ (void)load {
  waitForFork("+load");
}
+ (void)initialize {
  waitForFork("+initialize");
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if (sel_isEqual(selector, @selector(late)))
    waitForFork("resolver");
  return addLongMethod(self, @selector(late), returnOne);
}
- (id)copy {
  waitForFork("-copy");
  return [Value new];
}
- (id)copyWithZone:(void *)zone {
  return [self copy];
}
- (oneway void)release {
  if (isWatching)
    isWatching = 0, waitForFork("-release");
  [super release];
}
- (void)dealloc {
  waitForFork("-dealloc");
  [super dealloc];
}
@end

@interface Holder : TestRoot {
  id value;
}
@property(atomic, copy) id value;
@end
@implementation Holder
@synthesize value;
@end

static void willInitialize(void *context, Class cls) {
  if (strcmp(class_getName(cls), "Holder") == 0)
    waitForFork("initialize hook");
}

static BOOL findClass(const char *name, Class *outClass) {
  waitForFork("class hook");
  return NO;
}

int main(void) {
  // CHECK: +load
  Value *value = [Value new]; // CHECK: +initialize
  sendLong(value, @selector(late)); // CHECK: resolver
  _objc_addWillInitializeClassFunc(willInitialize, NULL);
  Holder *holder = [Holder new]; // CHECK: initialize hook

  holder.value = value; // CHECK: -copy
  isWatching = 1;
  holder.value = nil;
  // CHECK: -release
  // CHECK: -dealloc

  objc_setAssociatedObject(holder, &isWatching, value, OBJC_ASSOCIATION_RETAIN);
  [value release];
  isWatching = 1;
  [holder release];
  // CHECK: -release
  // CHECK: -dealloc

  objc_hook_getClass previous;
  objc_setHook_getClass(findClass, &previous);
  objc_getClass("Absent"); // CHECK: class hook
}
