// Selectors and forwarding as on a Mac.
#import "abi-apple-glue.h"

#import <objc/hooks.h>

// Foundation puts a selector with types into each invocation and takes one out of each archive.
// Those would not be == to @selector(...), so inside this library there are none.
asm(".hidden sel_registerTypedName_np");
SEL sel_registerTypedName_np(const char *name, const char *types) { return sel_registerName(name); }

static IMP (*foundationForward)(id, SEL);
static IMP stockDoesNotRecognize;

// If there is no signature Foundation raises at once, where a Mac first tells the receiver.
static IMP forward(id receiver, SEL sel) {
  Class cls = object_getClass(receiver);
  Method complain = class_getInstanceMethod(cls, @selector(doesNotRecognizeSelector:));
  if (complain && method_getImplementation(complain) != stockDoesNotRecognize &&
      class_respondsToSelector(cls, @selector(methodSignatureForSelector:)) &&
      ![receiver methodSignatureForSelector:sel])
    [receiver doesNotRecognizeSelector:sel];
  return foundationForward(receiver, sel);
}

@implementation NSObject (HeraldForwarding)

+ (void)load {
  stockDoesNotRecognize =
      method_getImplementation(class_getInstanceMethod(self, @selector(doesNotRecognizeSelector:)));
  foundationForward = __objc_msg_forward2;
  __objc_msg_forward2 = forward;
}

@end
