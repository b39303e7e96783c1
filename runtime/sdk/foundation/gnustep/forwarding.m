// The hooks through which the runtime hands Foundation a message that has no method.
#import "common/calls/invocation.h"

#import <Foundation/NSException.h>
#import <objc/hooks.h>
#import <objc/slot.h>

static NSMethodSignature *signatureFor(id receiver, SEL sel) {
  // The compiler put the call's true types in its selector.
  const char *types = sel_getType_np(sel);
  if (types)
    return [NSMethodSignature signatureWithObjCTypes:types];
  NSMethodSignature *signature =
      class_respondsToSelector(object_getClass(receiver), @selector(methodSignatureForSelector:))
          ? [receiver methodSignatureForSelector:sel]
          : nil;
  if (signature || sel_copyTypes_np(sel_getName(sel), NULL, 0) != 1)
    return signature;
  sel_copyTypes_np(sel_getName(sel), &types, 1);
  return [NSMethodSignature signatureWithObjCTypes:types];
}

static IMP forwarderFor(id receiver, SEL sel) {
  NSMethodSignature *signature = signatureFor(receiver, sel);
  if (signature)
    return HeraldForwarder(signature);
  Class cls = object_getClass(receiver);
  if (receiver)
    [NSException
         raise:NSInvalidArgumentException
        format:@"%c[%s %s]: unrecognized selector sent to instance %p",
               class_isMetaClass(cls) ? '+' : '-', class_getName(cls), sel_getName(sel), receiver];
  return NULL;
}

// A slot of version 0 is never cached, so the thread's next miss can use it again.
static struct objc_slot *forwardingSlotFor(id receiver, SEL sel) {
  static __thread struct objc_slot slot;
  slot.method = forwarderFor(receiver, sel);
  return &slot;
}

// The runtime leaves resolvers to this hook. Returning the receiver makes it look again.
static id nextReceiver(id receiver, SEL sel) {
  Class cls = object_getClass(receiver);
  if (class_isMetaClass(cls)) {
    if (class_respondsToSelector(cls, @selector(resolveClassMethod:)) &&
        [receiver resolveClassMethod:sel])
      return receiver;
  } else if (class_respondsToSelector(object_getClass(cls), @selector(resolveInstanceMethod:)) &&
             [cls resolveInstanceMethod:sel]) {
    return receiver;
  }
  return class_respondsToSelector(cls, @selector(forwardingTargetForSelector:))
             ? [receiver forwardingTargetForSelector:sel]
             : nil;
}

@implementation NSInvocation (HeraldHooks)

+ (void)load {
  objc_proxy_lookup = nextReceiver;
  __objc_msg_forward2 = forwarderFor;
  __objc_msg_forward3 = forwardingSlotFor;
}

@end
