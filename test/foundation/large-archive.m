// A keyed archive holds more objects than 16 bits can number.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    NSMutableArray *texts = [NSMutableArray array];
    for (int index = 0; index < 70000; ++index)
      [texts addObject:[NSString stringWithFormat:@"text %d", index]];
    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:texts];
    NSArray *copy = [NSKeyedUnarchiver unarchiveObjectWithData:data];
    print(@"%@ %d", copy.lastObject, [copy isEqual:texts]); // CHECK: text 69999 1
  }
}
