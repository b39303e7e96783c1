// Selectors and forwarding as on a Mac.
#define EXPOSE_NSInvocation_IVARS 1
#import "glue.h"

#import "GSInvocation.h"
#import "cifframe.h"

#import <objc/hooks.h>

@interface GSFFIInvocation (Forwarding)
- (id)initWithCallback:(ffi_cif *)cif
                values:(void **)values
                 frame:(void *)frame
             signature:(NSMethodSignature *)signature;
@end

// Foundation puts a selector with types into each invocation and takes one out of each archive.
// Those would not be == to @selector(...), so inside this library there are none.
asm(".hidden sel_registerTypedName_np");
SEL sel_registerTypedName_np(const char *name, const char *types) { return sel_registerName(name); }

static IMP (*foundationForward)(id, SEL);

static BOOL overrides(Class cls, SEL sel) {
  Method method = class_getInstanceMethod(cls, sel);
  return method && method != class_getInstanceMethod([NSObject class], sel);
}

// The types that all methods with this name have. Null if there is none, or they disagree.
static const char *commonTypes(SEL sel) {
  const char *found = NULL;
  BOOL agree = YES;
  Class *classes = objc_copyClassList(NULL);
  for (Class *cls = classes; *cls; ++cls) {
    Method *methods = class_copyMethodList(*cls, NULL);
    for (Method *method = methods; method && *method; ++method) {
      if (method_getName(*method) != sel)
        continue;
      const char *types = method_getTypeEncoding(*method);
      agree &= !found || GSSelectorTypesMatch(found, types);
      found = types;
    }
    free(methods);
  }
  free(classes);
  return agree ? found : NULL;
}

// Only a hit is kept, so that a class that is loaded later can still supply one.
static NSMethodSignature *commonSignature(SEL sel) {
  static NSMutableDictionary *signatures;
  @synchronized([GSFFIInvocation class]) {
    if (!signatures)
      signatures = [NSMutableDictionary new];
    NSString *name = NSStringFromSelector(sel);
    const char *types = signatures[name] ? NULL : commonTypes(sel);
    if (types)
      signatures[name] = [NSMethodSignature signatureWithObjCTypes:types];
    return signatures[name];
  }
}

static void forwardWithCommonSignature(ffi_cif *cif, void *result, void **arguments, void *frame) {
  id receiver = *(id *)arguments[0];
  SEL sel = *(SEL *)arguments[1];
  NSMethodSignature *signature = commonSignature(sel);
  NSInvocation *invocation = [[[GSFFIInvocation alloc] initWithCallback:cif
                                                                 values:arguments
                                                                  frame:frame
                                                              signature:signature] autorelease];
  [invocation setTarget:receiver];
  [invocation setSelector:sel];
  [receiver forwardInvocation:invocation];
  if (invocation->_validReturn) {
    [invocation getReturnValue:result];
    cifframe_encode_arg([signature methodReturnType], result);
  }
}

static IMP forward(id receiver, SEL sel) {
  Class cls = object_getClass(receiver);
  // Code written for GNUstep may forward without giving signatures, as its call sites carry types.
  if (overrides(cls, @selector(forwardInvocation:)) &&
      !overrides(cls, @selector(methodSignatureForSelector:)) &&
      !class_respondsToSelector(cls, sel)) {
    NSMethodSignature *signature = commonSignature(sel);
    if (signature)
      return (IMP)[cifframe_closure(signature, (void (*)())forwardWithCommonSignature) executable];
  }
  if (!class_respondsToSelector(cls, @selector(methodSignatureForSelector:)) ||
      ![receiver methodSignatureForSelector:sel])
    return NULL;
  return foundationForward(receiver, sel);
}

@implementation NSObject (HeraldForwarding)

+ (void)load {
  foundationForward = __objc_msg_forward2;
  objc_setForwardLookup_np(forward);
}

@end
