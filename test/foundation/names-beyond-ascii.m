// A class, a selector and a protocol are found by a name that has any character and any length.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

@protocol Größe
@end
@interface Über : NSObject <Größe>
@end
@implementation Über
@end

int main(void) {
  @autoreleasepool {
    printf("%d\n", NSClassFromString(@"Über") == Über.class); // CHECK: 1
    printf("%d\n", NSClassFromString(@"無い") == Nil); // CHECK: 1
    printf("%s\n", protocol_getName(NSProtocolFromString(@"Größe"))); // CHECK: Größe
    printf("%s\n", sel_getName(NSSelectorFromString(@"test名前:😀"))); // CHECK: test名前:😀
    int wrong = 0;
    for (NSUInteger length = 0; length < 600; ++length) {
      NSString *name = [@"" stringByPaddingToLength:length withString:@"名" startingAtIndex:0];
      wrong += ![NSStringFromSelector(NSSelectorFromString(name)) isEqual:name];
    }
    printf("%d wrong\n", wrong); // CHECK: 0 wrong
  }
}
