// -performSelector: and its relatives pass on their arguments and return the method's result.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : NSObject
@end
@implementation Thing
- (id)none {
  return self;
}
- (id)one:(id)first {
  return first;
}
- (id)two:(id)first and:(id)second {
  return first ? second : nil;
}
+ (id)none {
  return self;
}
@end

int main(void) {
  id thing = [Thing new], a = [NSObject new], b = [NSObject new];
  show("none", [thing performSelector:@selector(none)] == thing); // CHECK: none: 1
  show("one", [thing performSelector:@selector(one:) withObject:a] == a); // CHECK: one: 1
  show("two", [thing performSelector:@selector(two:and:) withObject:a withObject:b] == b);
  // CHECK: two: 1
  show("class", (Class)[Thing performSelector:@selector(none)]); // CHECK: class: Thing
}
