// A block is an NSBlock, and its signature names classes under Apple's ABI.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"
#import <Block_private.h>

int main(int argc, char **argv) {
  @autoreleasepool {
    id block = ^{
      print(@"invoked with %d", argc);
    };
    print(@"%d %d", [block isKindOfClass:NSClassFromString(@"NSBlock")],
          [block conformsToProtocol:@protocol(NSCopying)]);
    // CHECK: 1 1
    [block invoke]; // CHECK: invoked with 1
#if OBJC_ABI_APPLE
    puts(_Block_signature((__bridge void *)^(NSString *text){
    }));
    // APPLE: v16@?0@"NSString"8
#endif
  }
}
