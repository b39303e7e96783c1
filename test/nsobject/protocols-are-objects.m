// A protocol is an immortal object of the class Protocol.
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Marked
@end

int main(void) {
  id protocol = @protocol(Marked);
  show("class", object_getClass(protocol)); // CHECK: class: Protocol
  objc_release(protocol);
  [protocol release];
  printf("%d %d\n", [protocol isEqual:objc_getProtocol("Marked")],
         [protocol isEqual:@protocol(NSObject)]);
  // CHECK: 1 0
}
