// The GNU lookup functions return an IMP to call: the method's, or for nil one that gives zero.
// UNSUPPORTED: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Base : TestRoot
@end
@implementation Base
- (long)value {
  return 1;
}
@end

@interface Derived : Base
@end
@implementation Derived
- (long)value {
  return 2;
}
@end

int main(void) {
  id object = [Derived new];
  SEL value = @selector(value);
  struct objc_super above = {object, [Base class]};
  for (int round = 0; round < 2; round++) {
    id receiver = object;
    printf("%ld %ld %ld %ld\n", CALL(objc_msg_lookup(object, value), long)(object, value),
           CALL(objc_msg_lookup_super(&above, value), long)(object, value),
           CALL(objc_msg_lookup_sender(&receiver, value, nil)->method, long)(object, value),
           CALL(objc_msg_lookup(nil, value), long)(nil, value));
  }
  // CHECK-COUNT-2: 2 1 2 0

#ifdef __x86_64__
  // A function that returns its result in memory also returns the address.
  long result[4];
  void *(*withResult)(void *, id, SEL) = (void *)objc_msg_lookup(nil, value);
  show("address", withResult(result, nil, value) == result); // X86_64: address: 1
#endif
}
