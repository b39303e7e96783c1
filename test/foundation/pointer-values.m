// A value holds an unretained object as a pointer, and sends it no message.
// REQUIRES: apple
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

@interface Untouchable : NSObject
@end

@implementation Untouchable
- (NSUInteger)hash {
  abort();
}
- (BOOL)isEqual:(id)other {
  abort();
}
@end

int main(void) {
  @autoreleasepool {
    id object = [Untouchable new], other = [Untouchable new];
    NSValue *held = [NSValue valueWithNonretainedObject:object];
    NSValue *pointer = [NSValue valueWithPointer:(__bridge void *)object];
    printf("read: %d %d\n", held.pointerValue == (__bridge void *)object,
           pointer.nonretainedObjectValue == object); // CHECK: read: 1 1
    printf("equal: %d %d\n", [held isEqual:pointer], [pointer isEqualToValue:held]);
    // CHECK: equal: 1 1
    NSSet *set =
        [NSSet setWithObjects:held, pointer, [NSValue valueWithNonretainedObject:other], nil];
    printf("distinct: %d\n", (int)set.count); // CHECK: distinct: 2
  }
}
