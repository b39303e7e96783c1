// NSObject allocates zeroed objects, counts their owners, and passes -copy on to -copyWithZone:.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : NSObject {
@public
  long value;
}
@end

@implementation Thing
- (id)copyWithZone:(void *)zone {
  return @"copy";
}
- (id)mutableCopyWithZone:(void *)zone {
  return @"mutable copy";
}
- (void)dealloc {
  show("dealloc", value);
  [super dealloc];
}
@end

int main(void) {
  for (int round = 0; round < 2; round++) {
    Thing *thing = [[Thing alloc] init];
    thing->value++;
    [thing release];
  }
  // CHECK-COUNT-2: dealloc: 1

  @autoreleasepool {
    Thing *thing = [[Thing new] autorelease];
    show("count", [[thing retain] retainCount]); // CHECK: count: 2
    [thing release];
    printf("%d %d\n", [[thing copy] isEqual:@"copy"],
           [[thing mutableCopy] isEqual:@"mutable copy"]);
    // CHECK: 1 1
  } // CHECK: dealloc: 0

  id cls = [Thing class];
  [cls release];
  printf("%d %d\n", [cls retain] == cls, [cls copy] == cls); // CHECK: 1 1
}
