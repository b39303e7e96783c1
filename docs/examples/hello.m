#import <objc/NSObject.h>
#include <stdio.h>

@interface Greeter : NSObject
- (void)greet:(const char *)name;
@end

@implementation Greeter
- (void)greet:(const char *)name {
  printf("Hello, %s!\n", name);
}
@end

int main(int argc, char **argv) {
  @autoreleasepool {
    Greeter *greeter = [[[Greeter alloc] init] autorelease];
    [greeter greet:argc > 1 ? argv[1] : "world"];
  }
}
