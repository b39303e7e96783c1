// A setter of any type can be observed. Base passed a structure on as if it were integers, and
// refused bool, pointers, unions and long double.
// EXTENDS: NSKVOSwizzling.m
// WRAPS: _NSKVOEnsureSimpleKeyWillNotify
#import "common/calls/signature.h"

static void setAndNotify(NSMethodSignature *signature, void *frame) {
  HeraldCall *call = signature.herald_call;
  id object = *(id *)((char *)frame + call->argumentOffsets[0]);
  SEL setter = *(SEL *)((char *)frame + call->argumentOffsets[1]);
  NSString *key = _keyForSelector(object, setter);
  IMP original = objc_msg_lookup_super(&(struct objc_super){object, ABI_SUPER(object)}, setter);
  [object willChangeValueForKey:key];
  [call call:original frame:frame];
  [object didChangeValueForKey:key];
}

static void _NSKVOEnsureSimpleKeyWillNotify(id object, NSString *key, const char *rawKey) {
  SEL setter = KVCSetterForPropertyName(object, rawKey);
  const char *types =
      method_getTypeEncoding(class_getInstanceMethod(object_getClass(object), setter));
  if (!types)
    return;
  NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:types];
  // Base has compiled code for these, which is faster.
  if (*types == _C_VOID && strchr("@#:*cCsSiIlLqQfd", *[signature getArgumentTypeAtIndex:2]))
    return base__NSKVOEnsureSimpleKeyWillNotify(object, key, rawKey);
  IMP code = [signature.herald_call functionWithHandler:setAndNotify];
  _associateSelectorWithKey(object, setter, key);
  object_addMethod_np(object, setter, code, types);
}
