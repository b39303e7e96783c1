// Under Apple's ABI, every selector that passes through Foundation still compares with ==.
// REQUIRES: apple
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

@protocol Missing
- (int)resolved;
- (void)forwarded;
- (void)unknown;
@end

@interface Subject : NSObject
@end

@implementation Subject
+ (BOOL)resolveInstanceMethod:(SEL)sel {
  if (sel != @selector(resolved))
    return [super resolveInstanceMethod:sel];
  return class_addMethod(self, sel, imp_implementationWithBlock(^(id self) {
                           return 7;
                         }),
                         "i@:");
}
- (void)check {
  print(@"_cmd: %d", _cmd == @selector(check));
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [super methodSignatureForSelector:sel == @selector(forwarded) ? @selector(check) : sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  print(@"forwarded: %d", invocation.selector == @selector(forwarded));
  invocation.selector = @selector(check);
  [invocation invoke];
  print(@"invoked: %d", invocation.selector == @selector(check));
}
- (void)doesNotRecognizeSelector:(SEL)sel {
  print(@"unknown: %d", sel == @selector(unknown));
  [super doesNotRecognizeSelector:sel];
}
@end

int main(void) {
  @autoreleasepool {
    id subject = [Subject new];
    print(@"by name: %d", NSSelectorFromString(@"check") == @selector(check)); // CHECK: by name: 1
    Method method = class_getInstanceMethod(NSArray.class, @selector(count));
    print(@"method: %d", method_getName(method) == @selector(count)); // CHECK: method: 1
    print(@"resolved: %d", [subject resolved]); // CHECK: resolved: 7
    [subject forwarded];
    // CHECK: forwarded: 1
    // CHECK: _cmd: 1
    // CHECK: invoked: 1
    print(@"%@", raisedBy(^{
            [subject unknown];
          }));
    // CHECK: unknown: 1
    // CHECK: NSInvalidArgumentException
  }
}
