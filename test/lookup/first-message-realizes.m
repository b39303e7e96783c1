// The first message to an untouched class sets up its ancestors, ivars and categories.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Top : TestRoot {
@public
  long top;
}
@end
@implementation Top
+ (long)kind {
  return 1;
}
@end

@interface Middle : Top
@end
@implementation Middle
@end

@interface Bottom : Middle {
@public
  long bottom;
}
@end
@implementation Bottom
@end

@implementation Middle (Extra)
+ (long)kind {
  return 2;
}
- (long)top {
  return top;
}
@end

int main(void) {
  show("category above", [Bottom kind]); // CHECK: category above: 2
  Bottom *object = [Bottom new];
  object->top = 3;
  object->bottom = 4;
  show("ivar", [object top]); // CHECK: ivar: 3
  show("size", class_getInstanceSize([Bottom class])); // CHECK: size: 24
}
