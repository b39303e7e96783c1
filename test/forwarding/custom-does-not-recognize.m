// A class's own -doesNotRecognizeSelector: is the last to be asked, and what it throws is caught.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot
@end
@implementation Thing
- (void)doesNotRecognizeSelector:(SEL)selector {
  show("not recognized", selector);
  @throw self;
}
@end

int main(void) {
  @try {
    sendLong([Thing new], @selector(fly)); // CHECK: not recognized: fly
  } @catch (Thing *thing) {
    puts("caught"); // CHECK: caught
  }
}
