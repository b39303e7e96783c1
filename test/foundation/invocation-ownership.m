// An invocation owns what it is told to retain, and a result that nobody sets is zero.
// RUN: %build_with_foundation -fno-objc-arc && %run %t | %check

#import "print.h"

@interface Quiet : NSObject
@end

@implementation Quiet
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [NSValue instanceMethodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
}
@end

static NSInvocation *invocationWith(const char *types) {
  return
      [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
}

__attribute__((noinline)) static void soilTheStack(void) {
  for (volatile char bytes[8192], *byte = bytes; byte < bytes + sizeof bytes; ++byte)
    *byte = 0x5a;
}

int main(int argc, char **argv) {
  @autoreleasepool {
    NSValue *quiet = (id)[Quiet new];
    soilTheStack();
    print(@"pointer: %d", quiet.pointerValue == NULL); // CHECK: pointer: 1
    soilTheStack();
    print(@"rectangle: %d", NSEqualRects(quiet.rectValue, NSZeroRect)); // CHECK: rectangle: 1

    int (^onStack)(void) =
        ^{
          return argc;
        },
        (^held)(void);
    char text[] = "first", *pointer = text;
    NSInvocation *invocation = invocationWith("v@:@?*");
    [invocation setArgument:&onStack atIndex:2];
    [invocation retainArguments];
    [invocation setArgument:&pointer atIndex:3];
    strcpy(text, "later");
    [invocation getArgument:&held atIndex:2];
    [invocation getArgument:&pointer atIndex:3];
    print(@"copied: %d %d %s", held != onStack, held(), pointer); // CHECK: copied: 1 1 first

    NSObject *object = [NSObject new];
    @autoreleasepool {
      invocation = invocationWith("@@:");
      [invocation setReturnValue:&object];
      print(@"result's owners: %lu", object.retainCount);
      // APPLE: result's owners: 1
      // GNUSTEP: result's owners: 2
      [invocation retainArguments];
      print(@"retained: %lu", object.retainCount); // CHECK: retained: 2
    }
    print(@"afterwards: %lu", object.retainCount); // CHECK: afterwards: 1

    invocation = NS_MESSAGE(@"a b", componentsSeparatedByString : @" ");
    [invocation invoke];
    NSArray *words;
    [invocation getReturnValue:&words];
    print(@"recorded: %lu", words.count); // CHECK: recorded: 2

#if OBJC_ABI_APPLE
    // Even without ARC, nil stands for any pointer with no warning.
    [NSJSONSerialization dataWithJSONObject:words options:0 error:nil];
#endif

    invocation = invocationWith("@@:*");
    [invocation setArgument:&pointer atIndex:2];
    invocation.target = @"first and last";
    invocation.selector = @selector(uppercaseString);
    NSArray *twice = @[ invocation, invocationWith("@@:*") ];
    for (NSArray *pair in @[
           [NSUnarchiver unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:twice]],
           [NSKeyedUnarchiver
               unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:twice]]
         ]) {
      [pair[0] getArgument:&pointer atIndex:2];
      print(@"unarchived: %@, %s, %s", [pair[0] target], pointer,
            [[pair[1] methodSignature] getArgumentTypeAtIndex:2]);
    }
    // CHECK-COUNT-2: unarchived: first and last, first, *
  }
}
