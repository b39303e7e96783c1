// As on a Mac, reflection asks resolvers, a miss asks them once, and a missing method has code.
// REQUIRES: apple
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"
#import <objc/message.h>

@protocol Delegate
@optional
- (double)unwritten;
@end

@interface Subject : NSObject <Delegate>
@end

@interface Subject (Missing)
- (int)first;
- (int)second;
- (NSUInteger)count;
@end

static int countQuestions;

static int returnSeven(id self, SEL _cmd) { return 7; }

@implementation Subject
+ (BOOL)resolveInstanceMethod:(SEL)sel {
  countQuestions += sel == @selector(count);
  return (sel == @selector(first) || sel == @selector(second)) &&
         class_addMethod(self, sel, (IMP)returnSeven, "i@:");
}
- (id)forwardingTargetForSelector:(SEL)sel {
  return @[ @1, @2, @3 ];
}
@end

int main(void) {
  @autoreleasepool {
    Subject *subject = [Subject new];
    print(@"method: %d", class_getInstanceMethod(Subject.class, @selector(first)) != NULL);
    // CHECK: method: 1
    print(@"result: %s", [[subject methodSignatureForSelector:@selector(second)] methodReturnType]);
    // CHECK: result: i
    print(@"declared: %s",
          [subject methodSignatureForSelector:@selector(unwritten)].methodReturnType);
    // CHECK: declared: d
    print(@"forwarded: %lu %lu", [subject count], [subject count]); // CHECK: forwarded: 3 3
    print(@"asked: %d", countQuestions); // CHECK: asked: 1
    print(@"code: %d", [subject methodForSelector:@selector(count)] == (IMP)_objc_msgForward);
    // CHECK: code: 1
  }
}
