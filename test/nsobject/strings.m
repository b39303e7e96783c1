// A literal is an immortal string object, and -description names an object's class and address.
// RUN: %build && %run %t | %check

#include "test.h"

@interface NSString : NSObject
- (const char *)UTF8String;
- (NSUInteger)length;
- (unsigned short)characterAtIndex:(NSUInteger)index;
@end

@interface Thing : NSObject
@end
@implementation Thing
@end

int main(void) {
  @autoreleasepool {
    NSString *ascii = @"plain", *wide = @"é😀";
    printf("%s %lu %c\n", [ascii UTF8String], [ascii length], [ascii characterAtIndex:4]);
    // CHECK: plain 5 n
    printf("%s %lu %x %x\n", [wide UTF8String], [wide length], [wide characterAtIndex:0],
           [wide characterAtIndex:1]);
    // CHECK: é😀 3 e9 d83d
    show("empty", [@"" length]); // CHECK: empty: 0

    [ascii release];
    objc_release(ascii);
    show("immortal", [[ascii description] UTF8String]); // CHECK: immortal: plain

    NSString *name = [Thing description];
    printf("%d %d %d %d\n", [name isEqual:@"Thing"], [name hash] == [@"Thing" hash],
           [name isEqual:ascii], [name isEqual:nil]);
    // CHECK: 1 1 0 0

    Thing *thing = [Thing new];
    printf("at %p\n", thing); // CHECK: at [[ADDRESS:0x[0-9a-f]+]]
    puts([[thing description] UTF8String]); // CHECK: <Thing: [[ADDRESS]]>
    puts([[thing debugDescription] UTF8String]); // CHECK: <Thing: [[ADDRESS]]>
  }
}
