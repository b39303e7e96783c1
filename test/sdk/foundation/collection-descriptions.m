// Collections describe themselves line for line as on a Mac, and that text is a property list.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check --strict-whitespace

#import "print.h"

// clang-format off
int main(void) {
  @autoreleasepool {
    print(@"%@", @{@"z" : @[ @1, @-1, @"a b", NSNull.null ], @"é" : [NSSet setWithObject:@1.5], @"a" : @{}});
// CHECK:{
// CHECK:    a =     {
// CHECK:    };
// CHECK:    "\U00e9" =     {(
// CHECK:        1.5
// CHECK:    )};
// CHECK:    z =     (
// CHECK:        1,
// CHECK:        "-1",
// CHECK:        "a b",
// CHECK:        "<null>"
// CHECK:    );
// CHECK:}
    NSArray *list = @[ @"", @"\"\\\n😀", @{@"k" : [NSData dataWithBytes:"a" length:1]} ];
    print(@"%d", [list.description.propertyList isEqual:list]);
// CHECK:1
  }
}
