// As on a Mac, NSMethodSignature reads a block's signature and NSInvocation calls the block.
// REQUIRES: apple
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"
#import <Block_private.h>

static NSInvocation *invocationFor(id block) {
  const char *types = _Block_signature((__bridge void *)block);
  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
  invocation.target = block;
  [invocation retainArguments];
  return invocation;
}

int main(void) {
  @autoreleasepool {
    [invocationFor(^{
      print(@"no arguments"); // CHECK: no arguments
    }) invoke];

    NSInvocation *sum = invocationFor(^(double one, NSNumber *other, int (^third)(NSString *)) {
      return one + other.intValue + third(@"four");
    });
    print(@"%s", [sum.methodSignature getArgumentTypeAtIndex:2]); // CHECK: @"NSNumber"
    id other = @2, third = ^(NSString *text) {
      return (int)text.length;
    };
    [sum setArgument:&(double){0.5} atIndex:1];
    [sum setArgument:&other atIndex:2];
    [sum setArgument:&third atIndex:3];
    [sum invoke];
    double first, result;
    [sum getArgument:&first atIndex:1];
    [sum getReturnValue:&result];
    print(@"%g %g", first, result); // CHECK: 0.5 6.5

    __weak id weak;
    NSInvocation *holder = invocationFor(^(id<NSObject> object) {
      print(@"given %@", object.class);
    });
    @autoreleasepool {
      id object = [NSObject new];
      weak = object;
      [holder setArgument:&object atIndex:1];
    }
    print(@"held: %d", weak != nil); // CHECK: held: 1
    [holder invoke]; // CHECK: given NSObject
  }
}
