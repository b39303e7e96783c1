// The string literals that clang makes by default for Apple's ABI are NSStrings too.
// REQUIRES: apple
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    print(@"%s", object_getClassName(@"text")); // CHECK: __NSCFConstantString
    print(@"%@ %lu", @"grüß".uppercaseString.lowercaseString, @"grüß".length); // CHECK: grüß 4
    NSString *made = [@"a longer" stringByAppendingString:@" string"];
    print(@"equal: %d %d", [made isEqual:@"a longer string"], [@"a longer string" isEqual:made]);
    // CHECK: equal: 1 1
    print(
        @"key: %@ %@",
        @{made : @1}[@"a longer string"],
        @{@"NSRangeException" : @2}[NSRangeException]);
    // CHECK: key: 1 2
    __weak NSString *weak = made.length ? @"immortal" : nil;
    print(@"%@", weak); // CHECK: immortal
    print(@"%@", raisedBy(^{
            [@"abc" characterAtIndex:3];
          })); // CHECK: NSRangeException
  }
}
