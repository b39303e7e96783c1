// An object that passes on the messages that it has no method for.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Accountant : NSObject
@end

@implementation Accountant
- (double)add:(double)first to:(double)second {
  return first + second;
}
@end

@interface Manager : NSObject {
@public
  Accountant *accountant;
}
@end

// Declared, and never defined.
@interface Manager (Promises)
- (double)add:(double)first to:(double)second;
- (void)fly;
@end

@implementation Manager
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  printf("(no method to add for %s)\n", sel_getName(selector));
  return NO;
}

- (id)forwardingTargetForSelector:(SEL)selector {
  printf("(looking for someone to take %s)\n", sel_getName(selector));
  return class_getInstanceMethod([Accountant class], selector) ? accountant : nil;
}
@end

int main(void) {
  @autoreleasepool {
    Manager *manager = [[Manager new] autorelease];
    manager->accountant = [[Accountant new] autorelease];
    printf("%g\n", [manager add:1.5 to:2]);
    printf("%g\n", [manager add:10 to:20]);
    @try {
      [manager fly];
    } @catch (id exception) {
      printf("nobody can fly\n");
    }
  }
}
