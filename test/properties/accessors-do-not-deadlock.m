// An atomic accessor can be re-entered from the old value's -dealloc, or from +initialize.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Holder : TestRoot {
@public
  id value;
}
@property(atomic, retain) id value;
@end

@implementation Holder
@synthesize value;
@end

static Holder *holder;

@interface Meddling : TestRoot
@end
@implementation Meddling
- (void)dealloc {
  joinThread(startThread(^{
    holder.value = nil;
  }));
  puts("dealloc");
  [super dealloc];
}
@end

@interface Reading : TestRoot
@end
@implementation Reading
+ (void)initialize {
  [holder value];
}
@end

int main(void) {
  holder = [Holder new];
  id meddling = [Meddling new];
  holder.value = meddling;
  [meddling release];
  holder.value = nil; // CHECK: dealloc

  // The getter's retain is the first use of each class. Locks may be chosen by address.
  void *pool = objc_autoreleasePoolPush();
  long right = 0;
  for (long i = 0; i < 2000; i++) {
    Class cls = makeSubclass([Reading class]);
    holder = [Holder new];
    holder->value = cls;
    right += holder.value == cls;
  }
  objc_autoreleasePoolPop(pool);
  show("right", right); // CHECK: right: 2000
}
