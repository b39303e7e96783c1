// Call stacks have a Mac's columns, start at the caller, and name methods even when stripped.
// RUN: %build_with_foundation && %run %t | %check --strict-whitespace
// RUN: llvm-strip %t && %run %t | %check --strict-whitespace

#import <Foundation/Foundation.h>

// Prints the columns, at the places where programs for a Mac look for them.
static void showLine(NSString *line) {
  printf("[%s][%s][%s][%s]\n", [line substringToIndex:4].UTF8String,
         [line substringWithRange:NSMakeRange(4, 36)].UTF8String,
         [line substringWithRange:NSMakeRange(40, 19)].UTF8String,
         [line substringFromIndex:59].UTF8String);
}

@interface Well : NSObject
@end

@interface Well (Forwarded)
- (void)echo;
@end

@implementation Well
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [NSMethodSignature signatureWithObjCTypes:"v@:"];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  showLine(NSThread.callStackSymbols[3]);
}
- (void)look_down:(int)depth {
  NSArray<NSString *> *symbols = NSThread.callStackSymbols;
  NSArray<NSNumber *> *addresses = NSThread.callStackReturnAddresses;
  showLine(symbols[0]);
  showLine(symbols[1]);
  printf("returns to the caller: %d\n",
         addresses[1].unsignedIntegerValue == (uintptr_t)__builtin_return_address(0));
}
+ (void)visit {
  [[self new] look_down:1];
  [[self new] echo];
  fflush(stdout);
}
+ (void)raise {
  [[NSException exceptionWithName:@"Dry" reason:nil userInfo:nil] raise];
  abort();
}
+ (void)throw {
  @throw [NSException exceptionWithName:@"Dry" reason:nil userInfo:nil];
}
@end

int main(void) {
  @autoreleasepool {
    [Well visit];
    // CHECK:[0   ][call-stacks.m.tmp {{ +}}][0x{{[0-9a-f]+}} ][-[Well look_down:] + [[#]]]
    // CHECK:[1   ][call-stacks.m.tmp {{ +}}][0x{{[0-9a-f]+}} ][+[Well visit] + [[#]]]
    // CHECK:returns to the caller: 1
    // CHECK:[3   ]{{.*}}[+[Well visit] + [[#]]]
    @try {
      [Well raise];
    } @catch (NSException *exception) {
      showLine(exception.callStackSymbols[0]);
      // CHECK:[0   ]{{.*}}[+[Well raise] + [[#]]]
    }
#if OBJC_ABI_APPLE
    @
    try {
      [Well throw];
    } @catch (NSException *exception) {
      printf("thrown: %d\n",
             [exception.callStackSymbols.description containsString:@"[Well throw]"]);
      // APPLE:thrown: 1
    }
#endif
  }
}
