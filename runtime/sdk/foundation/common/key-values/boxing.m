// Key-value coding takes any type, checks that a value has the property's type, and treats an
// instance variable as it is declared. Base read a weak one raw, and retained what it stored there.
// EXTENDS: Additions/GSObjCRuntime.m
// REPLACES: GSObjCGetVal GSObjCSetVal
#import "boxing.h"

#import "common/calls/signature.h"

#import <Foundation/NSInvocation.h>
#import <Foundation/NSKeyValueCoding.h>
#import <objc/message.h>

// The types that NSNumber holds, each with its method for making one and for reading one.
// clang-format off
#define NUMBER_TYPES(each)                                                                         \
  each('c', signed char, numberWithChar, charValue)                                                \
  each('C', unsigned char, numberWithUnsignedChar, unsignedCharValue)                              \
  each('s', short, numberWithShort, shortValue)                                                    \
  each('S', unsigned short, numberWithUnsignedShort, unsignedShortValue)                           \
  each('i', int, numberWithInt, intValue)                                                          \
  each('I', unsigned, numberWithUnsignedInt, unsignedIntValue)                                     \
  each('l', long, numberWithLong, longValue)                                                       \
  each('L', unsigned long, numberWithUnsignedLong, unsignedLongValue)                              \
  each('q', long long, numberWithLongLong, longLongValue)                                          \
  each('Q', unsigned long long, numberWithUnsignedLongLong, unsignedLongLongValue)                 \
  each('f', float, numberWithFloat, floatValue)                                                    \
  each('d', double, numberWithDouble, doubleValue)                                                 \
  each('B', _Bool, numberWithBool, boolValue)
// clang-format on

static id box(const void *value, const char *encoding) {
  switch (*encoding) {
#define BOX(code, Type, make, read)                                                                \
  case code:                                                                                       \
    return [NSNumber make:*(const Type *)value];
    NUMBER_TYPES(BOX)
  case _C_ID:
  case _C_CLASS:
    return *(const id *)value;
  case _C_VOID:
    return nil;
  default:
    return [NSValue valueWithBytes:value objCType:encoding];
  }
}

static void unboxValue(id boxed, void *value, HeraldType *type) {
  [type checkedFor:"set"];
  HeraldType *given =
      [boxed isKindOfClass:[NSValue class]] ? [HeraldType typeWithEncoding:[boxed objCType]] : nil;
  if (!given || ![type agreesWith:given])
    [NSException raise:NSInvalidArgumentException
                format:@"cannot set a property of type '%s' to %@", type->text, boxed];
  // With bit-fields, one encoding can count more of the padding than the other.
  char *bytes = calloc(MAX(type.length, given.length) + 1, 1);
  [boxed getValue:bytes];
  memcpy(value, bytes, type.length);
  free(bytes);
}

static void unbox(id boxed, void *value, HeraldType *type) {
  switch (type->code) {
#define UNBOX(code, Type, make, read)                                                              \
  case code:                                                                                       \
    *(Type *)value = [boxed read];                                                                 \
    return;
    NUMBER_TYPES(UNBOX)
  case _C_ID:
  case _C_CLASS:
    *(id *)value = boxed;
    return;
  }
  if (type->code == 'D' && [boxed isKindOfClass:[NSNumber class]])
    *(long double *)value = [boxed doubleValue];
  else
    unboxValue(boxed, value, type);
}

// The frame has the setter's argument, if there is one.
static void send(id object, SEL sel, HeraldCall *call, char *frame) {
  *(id *)(frame + call->argumentOffsets[0]) = object;
  *(SEL *)(frame + call->argumentOffsets[1]) = sel;
  [call call:call.messenger frame:frame];
}

id HeraldValueOfGetter(id object, SEL getter, const char *types) {
  switch (*HeraldUnqualified(types)) {
#define GET(code, Type, make, read)                                                                \
  case code:                                                                                       \
    return [NSNumber make:((Type(*)(id, SEL))objc_msgSend)(object, getter)];
    NUMBER_TYPES(GET)
  case _C_ID:
  case _C_CLASS:
    return ((id(*)(id, SEL))objc_msgSend)(object, getter);
  }
#define GET_STRUCTURE(Type, make)                                                                  \
  if (strncmp(types, @encode(Type), sizeof @encode(Type) - 1) == 0)                                \
    return [NSValue                                                                                \
        make:((Type(*)(id, SEL))class_getMethodImplementation(cls, getter))(object, getter)];
  // These are common enough to deserve a direct call.
  Class cls = object_getClass(object);
  if (class_respondsToSelector(cls, getter)) {
    GET_STRUCTURE(NSRect, valueWithRect)
    GET_STRUCTURE(NSPoint, valueWithPoint)
    GET_STRUCTURE(NSSize, valueWithSize)
    GET_STRUCTURE(NSRange, valueWithRange)
  }
  NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:types];
  if (signature.numberOfArguments != 2)
    [NSException raise:NSInvalidArgumentException
                format:@"%s is not a getter", sel_getName(getter)];
  HERALD_FRAME(frame, signature.herald_call);
  send(object, getter, signature.herald_call, frame);
  return box(frame, HeraldUnqualified(signature.methodReturnType));
}

static void callSetter(id object, SEL setter, NSMethodSignature *signature, id boxed) {
  HeraldType *type = [signature herald_typeOfArgument:2];
  switch (signature.herald_resultType->code == _C_VOID ? type->code : 0) {
#define SET(code, Type, make, read)                                                                \
  case code:                                                                                       \
    return ((void (*)(id, SEL, Type))objc_msgSend)(object, setter, [boxed read]);
    NUMBER_TYPES(SET)
  case _C_ID:
    return ((void (*)(id, SEL, id))objc_msgSend)(object, setter, boxed);
  }
  HeraldCall *call = signature.herald_call;
  HERALD_FRAME(frame, call);
  unbox(boxed, frame + call->argumentOffsets[2], type);
  send(object, setter, call, frame);
}

id HeraldValueOfIvar(id object, Ivar ivar) {
  const char *encoding = HeraldUnqualified(ivar_getTypeEncoding(ivar));
  if (*encoding == _C_ID)
    return object_getIvar(object, ivar);
  return box((char *)object + ivar_getOffset(ivar), encoding);
}

// Base's callers give only the offset, and the runtime knows the ownership by the variable.
static Ivar objectIvarAt(id object, ptrdiff_t offset) {
  Ivar found = NULL;
  for (Class cls = object_getClass(object); cls && !found; cls = class_getSuperclass(cls)) {
    Ivar *ivars = class_copyIvarList(cls, NULL);
    for (Ivar *ivar = ivars; ivar && *ivar && !found; ++ivar)
      if (ivar_getOffset(*ivar) == offset &&
          *HeraldUnqualified(ivar_getTypeEncoding(*ivar)) == _C_ID)
        found = *ivar;
    free(ivars);
  }
  return found;
}

static void setVariable(id object, ptrdiff_t offset, HeraldType *type, id boxed) {
  void *variable = (char *)object + offset;
  if (type->code != _C_ID)
    return unbox(boxed, variable, type);
  if (type->isBlock)
    boxed = [[boxed copy] autorelease];
  Ivar ivar = objectIvarAt(object, offset);
  if (ivar)
    object_setIvarWithStrongDefault(object, ivar, boxed);
  else
    ASSIGN(*(id *)variable, boxed);
}

static NSMethodSignature *accessorSignature(id object, SEL sel, NSUInteger argumentCount) {
  NSMethodSignature *signature = [object methodSignatureForSelector:sel];
  if (signature.numberOfArguments != argumentCount)
    [NSException raise:NSInvalidArgumentException
                format:@"%s has the wrong number of arguments for an accessor", sel_getName(sel)];
  return signature;
}

id GSObjCGetVal(NSObject *object, const char *key, SEL getter, const char *encoding, unsigned size,
                int offset) {
  if (getter)
    return HeraldValueOfGetter(object, getter, accessorSignature(object, getter, 2).methodType);
  if (!HeraldCanBox(encoding))
    return [object valueForUndefinedKey:@(key)];
  encoding = HeraldUnqualified(encoding);
  Ivar ivar = *encoding == _C_ID ? objectIvarAt(object, offset) : NULL;
  return ivar ? object_getIvar(object, ivar) : box((char *)object + offset, encoding);
}

void GSObjCSetVal(NSObject *object, const char *key, id boxed, SEL setter, const char *encoding,
                  unsigned size, int offset) {
  if (!setter && !HeraldCanBox(encoding))
    return [object setValue:boxed forUndefinedKey:@(key)];
  NSMethodSignature *signature = setter ? accessorSignature(object, setter, 3) : nil;
  HeraldType *type =
      setter ? [signature herald_typeOfArgument:2] : [HeraldType typeWithEncoding:encoding];
  if (type->code != _C_ID && type->code != _C_CLASS && (!boxed || boxed == [NSNull null]))
    [object setNilValueForKey:@(key)];
  else if (setter)
    callSetter(object, setter, signature, boxed);
  else
    setVariable(object, offset, type, boxed);
}
