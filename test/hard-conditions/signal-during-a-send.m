// A signal handler may send a message that was sent before, whichever instruction of a send, a cache
// fill, a method change or a retain it interrupts, and the interrupted work is unharmed.
// A sanitizer's own code cannot be interrupted like this.
// REQUIRES: x86_64
// UNSUPPORTED: sanitizer
// RUN: %build -Wl,-z,now && %run %t | %check

#include "random.h"
#include "single-step.h"
#include "test.h"

@interface Adder : TestRoot
@end
@implementation Adder
- (double)add:(double)real to:(long)whole {
  return real + whole;
}
@end

static Class cls;
static Adder *adder;

static void interrupt(const char *label, void (^prepare)(void), void (^work)(void)) {
  void (^handler)(void) = ^{
    EXPECT([adder add:10 to:20], 30);
    objc_release(objc_retain(adder));
  };
  long steps = 0;
  for (int wasInterrupted = 1; wasInterrupted; steps += 1 + steps / 32) {
    cls = makeSubclass([Adder class]);
    adder = [cls new];
    handler();
    prepare();
    wasInterrupted = interruptAfter(steps + 1, work, handler);
    EXPECT([adder retainCount], 1);
  }
  show(label, steps > 15);
}

int main(void) {
  void (^nothing)(void) = ^{
  };
  void (^add)(void) = ^{
    EXPECT([adder add:1 to:2], 3);
  };
  interrupt("hit", add, add); // CHECK: hit: 1

  void (^flush)(void) = ^{
    _objc_flush_caches(cls);
  };
  interrupt("flush", nothing, flush); // CHECK: flush: 1
  interrupt("refill", flush, add); // CHECK: refill: 1

  Method method = class_getInstanceMethod([Adder class], @selector(add:to:));
  interrupt("override", nothing, ^{
    class_addMethod(cls, @selector(add:to:), method_getImplementation(method), "d32@0:8d16q24");
  });
  // CHECK: override: 1

  interrupt("retain", nothing, ^{
    objc_release(objc_retain(adder));
  });
  // CHECK: retain: 1
}
