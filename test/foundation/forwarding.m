// NSInvocation sends messages, and receives those of a proxy and those diverted by
// _objc_msgForward. An unknown selector raises.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"
#import <objc/message.h>

typedef struct {
  long first, second, third, last;
} Large;

@interface Worker : NSObject
@end

@implementation Worker
- (double)add:(int)one to:(double)other {
  return one + other;
}
- (Large)large:(long)last {
  return (Large){1, 2, 3, last};
}
@end

@interface Diverted : Worker
@end

@implementation Diverted
- (void)forwardInvocation:(NSInvocation *)invocation {
  print(@"diverted %@", NSStringFromSelector(invocation.selector));
  [invocation invokeWithTarget:[Worker new]];
}
@end

@interface Proxy : NSProxy
@end

@implementation Proxy
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [Worker instanceMethodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  print(@"proxied %@", NSStringFromSelector(invocation.selector));
  [invocation invokeWithTarget:[Worker new]];
}
@end

// Gives no signature, as code for GNUstep may.
@interface Relay : NSObject
@end

@implementation Relay
- (void)forwardInvocation:(NSInvocation *)invocation {
  [invocation invokeWithTarget:[Worker new]];
}
@end

static void divert(SEL sel, IMP forwarder) {
  class_addMethod(Diverted.class, sel, forwarder,
                  method_getTypeEncoding(class_getInstanceMethod(Worker.class, sel)));
}

int main(void) {
  @autoreleasepool {
    Worker *worker = [Worker new];
    NSInvocation *invocation = [NSInvocation
        invocationWithMethodSignature:[worker methodSignatureForSelector:@selector(add:to:)]];
    invocation.selector = @selector(add:to:);
    [invocation setArgument:&(int){2} atIndex:2];
    [invocation setArgument:&(double){0.5} atIndex:3];
    [invocation invokeWithTarget:worker];
    double sum;
    [invocation getReturnValue:&sum];
    print(@"%g", sum); // CHECK: 2.5

    Worker *proxy = (Worker *)[Proxy alloc];
    print(@"%g", [proxy add:3 to:0.25]);
    // CHECK: proxied add:to:
    // CHECK: 3.25
    print(@"%ld", [proxy large:8].last);
    // CHECK: proxied large:
    // CHECK: 8

    print(@"relayed %g", [(Worker *)[Relay new] add:1 to:0.5]); // CHECK: relayed 1.5

    divert(@selector(add:to:), (IMP)_objc_msgForward);
    divert(@selector(large:), (IMP)_objc_msgForward_stret);
    print(@"%g", [[Diverted new] add:4 to:0.75]);
    // CHECK: diverted add:to:
    // CHECK: 4.75
    print(@"%ld", [[Diverted new] large:9].last);
    // CHECK: diverted large:
    // CHECK: 9

    print(@"%@", raisedBy(^{
            [(id)worker removeAllObjects];
          })); // CHECK: NSInvalidArgumentException
  }
}
