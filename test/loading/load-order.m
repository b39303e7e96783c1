// +load runs once each, superclass before subclass before category, with the whole image usable.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Top : TestRoot
@end
@interface Middle : Top
@end
@interface Bottom : Middle
@end
@interface Last : TestRoot
@end

// These are in the opposite order to the one that they must run in.
@implementation Bottom (Extra)
+ (void)load {
  puts("category");
}
@end

@implementation Bottom
+ (void)load {
  puts("Bottom");
}
+ (void)initialize {
  puts("initialize");
}
@end

@implementation Middle
@end

@implementation Top
+ (void)load {
  Class last = objc_lookUpClass("Last");
  show("Top sees", last);
  show("with its category", class_getInstanceMethod(last, @selector(extra)) != NULL);
}
@end

@implementation Last
@end

@implementation Last (Extra)
- (void)extra {
}
@end

int main(void) {
  // CHECK: Top sees: Last
  // CHECK: with its category: 1
  // CHECK: Bottom
  // CHECK: category
  puts("main"); // CHECK: main
  [Bottom class]; // CHECK: initialize
}
