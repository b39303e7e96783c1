// A class that gets a method when the message first arrives.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <string.h>

@interface Parrot : NSObject
@end

// Declared, and never defined.
@interface Parrot (Words)
- (void)sayHello;
- (void)sayGoodbye;
@end

static void say(id self, SEL _cmd) { printf("%s!\n", sel_getName(_cmd) + strlen("say")); }

@implementation Parrot
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  printf("(asked for %s)\n", sel_getName(selector));
  if (strncmp(sel_getName(selector), "say", strlen("say")) != 0)
    return NO;
  return class_addMethod(self, selector, (IMP)say, "v@:");
}
@end

int main(void) {
  Parrot *parrot = [Parrot new];
  [parrot sayHello];
  [parrot sayHello];
  [parrot sayGoodbye];
  [parrot release];
}
