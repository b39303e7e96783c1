// To retain a collection in its own for-in loop is not to change it.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    NSArray *array = [NSArray arrayWithObjects:@"a", @"b", nil];
    NSMutableArray *kept = [NSMutableArray array];
    for (id collection in @[
           array, [NSSet setWithArray:array], [NSOrderedSet orderedSetWithArray:array],
           [NSDictionary dictionaryWithObjects:array forKeys:array], array.objectEnumerator
         ])
      for (__attribute__((unused)) id item in collection)
        [kept addObject:collection];
    print(@"%lu", kept.count); // CHECK: 10
  }
}
