// What NS_INVOCATION() and NS_MESSAGE() need. They send a message to a recorder, and take the
// invocation that it received.
#import <Foundation/NSInvocation.h>
#import <Foundation/NSProxy.h>
#import <objc/runtime.h>

// It is a root class so that it records every message, those of NSObject too.
__attribute__((objc_root_class, visibility("hidden")))
@interface HeraldRecorder {
@public
  Class isa;
  id subject;
  BOOL subjectIsTarget;
  NSInvocation *invocation;
}
@end

@implementation HeraldRecorder

- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [subject methodSignatureForSelector:sel];
}

- (void)forwardInvocation:(NSInvocation *)received {
  invocation = received;
  invocation.target = subjectIsTarget ? subject : nil;
}

@end

static id newRecorder(id subject, BOOL subjectIsTarget) {
  HeraldRecorder *recorder = class_createInstance(objc_getClass("HeraldRecorder"), 0);
  recorder->subject = subject;
  recorder->subjectIsTarget = subjectIsTarget;
  return (id)recorder;
}

@implementation NSInvocation (HeraldMacros)

+ (id)_newProxyForInvocation:(id)subject {
  return newRecorder(subject, NO);
}

+ (id)_newProxyForMessage:(id)target {
  return newRecorder(target, YES);
}

+ (NSInvocation *)_returnInvocationAndDestroyProxy:(id)proxy {
  NSInvocation *invocation = ((HeraldRecorder *)proxy)->invocation;
  object_dispose(proxy);
  return invocation;
}

@end
