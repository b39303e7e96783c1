// A pointer array's weak entries survive being moved, and it owns each strong entry once.
// RUN: %build_with_foundation && %run %t 2>&1 | %check

#import "mortal.h"

static NSString *entries(NSPointerArray *array) {
  NSMutableArray *texts = [NSMutableArray array];
  for (NSUInteger index = 0; index < array.count; ++index)
    [texts addObject:[(__bridge id)[array pointerAtIndex:index] description] ?: @"-"];
  return joined(texts);
}

static void rearrange(NSPointerArray *array) {
  NSMutableArray *owners = [NSMutableArray array];
  @autoreleasepool {
    for (int number = 0; number < 200; ++number) {
      [owners addObject:newMortal(number)];
      [array insertPointer:(__bridge void *)owners.lastObject atIndex:0];
    }
    while (array.count > 4)
      [array removePointerAtIndex:1];
    [array insertPointer:NULL atIndex:2];
    print(@"%@", entries([array copy]));
  }
  [owners removeObjectsInRange:NSMakeRange(1, 198)];
  @autoreleasepool {
    [array compact];
    print(@"%@; alive: %d", entries(array), liveMortals);
  }
}

int main(void) {
  @autoreleasepool {
    rearrange([NSPointerArray weakObjectsPointerArray]);
    // CHECK: 199 2 - 1 0
    // CHECK: 199 0; alive: 2
  }
  @autoreleasepool {
    rearrange([NSPointerArray strongObjectsPointerArray]);
    // CHECK: 199 2 - 1 0
    // CHECK: 199 2 1 0; alive: 4
  }
  printf("alive: %d\n", liveMortals); // CHECK: alive: 0
}
