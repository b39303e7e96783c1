// No operation takes a locked instruction while the process has one thread. With more, an object
// that never has a second owner still lives and dies with none.
// REQUIRES: x86_64
// UNSUPPORTED: sanitizer, coverage
// RUN: %build -Wl,-z,now -Wno-objc-missing-super-calls && %run %t | %check
// RUN: %run %t threads | FileCheck %s --check-prefix=THREADS --match-full-lines

#include "single-step.h"
#include "test.h"

static void showLocked(const char *label, void (^operation)(void)) {
  static long locked;
  operation();
  locked = 0;
  interruptAfter(0, operation, ^{
    enum { kLock = 0xF0, kOperandSize = 0x66 };
    locked += nextInstruction[nextInstruction[0] == kOperandSize] == kLock;
  });
  show(label, locked);
}

@interface Holder : TestRoot {
  id held;
}
@property(retain) id held;
@end
@implementation Holder
@synthesize held;
// The root class's own versions keep an atomic tally.
+ (instancetype)alloc {
  return class_createInstance(self, 0);
}
- (void)dealloc {
  object_dispose(self);
}
@end

int main(int argc, char **argv) {
  Holder *holder = [Holder new];
  void (^life)(void) = ^{
    [[Holder new] release];
    long number = getpid();
    Block_release(Block_copy(^{
      return number;
    }));
  };
  void (^retain)(void) = ^{
    objc_release(objc_retain(holder));
  };
  if (argc > 1) {
    joinThread(startThread(^{
    }));
    showLocked("retain and release", retain); // THREADS: retain and release: 2
    showLocked("life", life); // THREADS: life: 0
    return 0;
  }
  showLocked("everything", ^{
    life();
    retain();
    void *pool = objc_autoreleasePoolPush();
    id weak, held = [Holder new];
    objc_initWeak(&weak, held);
    @synchronized(objc_loadWeak(&weak)) {
      holder.held = held;
      holder.held = nil;
    }
    [held release];
    objc_destroyWeak(&weak);
    objc_autoreleasePoolPop(pool);
  });
  // CHECK: everything: 0
}
