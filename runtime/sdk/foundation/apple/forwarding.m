// The hook through which the runtime hands Foundation a message that has no method. The runtime
// has already asked the resolvers and -forwardingTargetForSelector:.
#import "common/calls/invocation.h"
#import "common/types/method-search.h"
#import "common/types/text-table.h"

#import <objc/hooks.h>

static BOOL overrides(Class cls, SEL sel) {
  Method method = class_getInstanceMethod(cls, sel);
  return method && method != class_getInstanceMethod([NSObject class], sel);
}

// The signature that all methods with this name have. Nil if there is none, or they disagree.
static NSMethodSignature *commonSignature(SEL sel) {
  // Only a hit is kept, so that a class that is loaded later can still supply one.
  static HeraldTextTable signatures;
  __block NSMethodSignature *found = HeraldTableGet(&signatures, sel_getName(sel));
  if (found)
    return found;
  __block BOOL agree = YES;
  HeraldEnumerateMethods(^(Method method) {
    if (method_getName(method) != sel)
      return;
    NSMethodSignature *signature =
        [NSMethodSignature signatureWithObjCTypes:method_getTypeEncoding(method)];
    agree &= !found || [found herald_agreesWith:signature];
    found = signature;
  });
  return found && agree ? HeraldTableAdd(&signatures, sel_getName(sel), found) : nil;
}

// Null makes the runtime send -doesNotRecognizeSelector:.
static IMP forwarderFor(id receiver, SEL sel) {
  Class cls = object_getClass(receiver);
  SEL question = @selector(methodSignatureForSelector:);
  NSMethodSignature *signature =
      class_respondsToSelector(cls, question) ? [receiver methodSignatureForSelector:sel] : nil;
  // Code written for GNUstep may forward without giving signatures, as its call sites carry types.
  if (!signature && overrides(cls, @selector(forwardInvocation:)) && !overrides(cls, question))
    signature = commonSignature(sel);
  return signature ? HeraldForwarder(signature) : NULL;
}

@implementation NSInvocation (HeraldHooks)

+ (void)load {
  objc_setForwardLookup_np(forwarderFor);
}

@end
