// C++ ivars are constructed from the root class down, and destroyed in the opposite order.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

template <char Name> struct Loud {
  Loud() { printf(" +%c", Name); }
  ~Loud() { printf(" -%c", Name); }
};

@interface Top : TestRoot {
  Loud<'a'> a;
  Loud<'b'> b;
}
@end
@implementation Top
@end

@interface Middle : Top
@end
@implementation Middle
@end

@interface Bottom : Middle {
  Loud<'c'> c;
}
@end
@implementation Bottom
- (void)dealloc {
  printf(" dealloc");
  [super dealloc];
}
@end

int main() {
  [[Bottom new] release];
  puts(""); // CHECK: +a +b +c dealloc -c -b -a
  [[makeSubclass([Middle class]) new] release];
  puts(""); // CHECK: +a +b -b -a
  object_dispose(class_createInstance([Bottom class], 8));
  puts(""); // CHECK: +a +b +c -c -b -a
}
