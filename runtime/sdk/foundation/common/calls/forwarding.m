// Turns a message into an invocation. Base's way left a result that nobody set as whatever was on
// the stack, and made new code for each message. Each ABI's folder has the hooks that lead here.
// REPLACES: GSFFIInvocation.m
#import "invocation.h"

#import <Foundation/NSException.h>
#import <objc/encoding.h>

static BOOL hasProtocolQualifiers(NSMethodSignature *signature) {
  unsigned qualifiers = objc_get_type_qualifiers(signature.methodReturnType);
  for (NSUInteger index = 0; index < signature.numberOfArguments; ++index)
    qualifiers |= objc_get_type_qualifiers([signature getArgumentTypeAtIndex:index]);
  return (qualifiers & ~_F_CONST) != 0;
}

// Under GNUstep's ABI the caller's selector gives the types. The receiver's own signature may add
// qualifiers such as oneway, which Distributed Objects need.
static NSMethodSignature *signatureToShow(NSMethodSignature *sent, id receiver, SEL sel) {
  if (kIsAppleAbi || hasProtocolQualifiers(sent) ||
      !class_respondsToSelector(object_getClass(receiver), @selector(methodSignatureForSelector:)))
    return sent;
  NSMethodSignature *own = [receiver methodSignatureForSelector:sel];
  return [sent herald_agreesWith:own] && hasProtocolQualifiers(own) ? own : sent;
}

// Mocking libraries compare structures by their bytes, so what a register held in the padding must
// not show. A larger structure stays as it is: it may be packed, which no encoding tells.
static void setArgument(NSInvocation *invocation, NSUInteger index, HeraldType *type, void *value) {
  uint64_t registers[2];
  if (type->code == _C_STRUCT_B && !(type->traits & (kHasBitField | kHasUnion)) &&
      type.length <= sizeof registers) {
    [type copyWithoutPadding:value to:registers];
    value = registers;
  }
  [invocation setArgument:value atIndex:index];
}

static void forward(NSMethodSignature *signature, void *frame) {
  size_t *offsets = signature.herald_call->argumentOffsets;
  id receiver = *(id *)((char *)frame + offsets[0]);
  SEL sel = *(SEL *)((char *)frame + offsets[1]);
  Class cls = object_getClass(receiver);
  if (!class_respondsToSelector(cls, @selector(forwardInvocation:)))
    [NSException raise:NSInvalidArgumentException
                format:@"%s has no method %s, and no -forwardInvocation:", class_getName(cls),
                       sel_getName(sel)];

  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:signatureToShow(signature, receiver, sel)];
  for (NSUInteger index = 0; index < signature.numberOfArguments; ++index)
    setArgument(invocation, index, signature.herald_call->argumentTypes[index],
                (char *)frame + offsets[index]);
  [receiver forwardInvocation:invocation];
  if (invocation.herald_hasResult)
    memcpy(frame, invocation.herald_addressOfResult, signature.herald_call->resultRoom);
}

IMP HeraldForwarder(NSMethodSignature *signature) {
  if (signature.numberOfArguments < 2)
    [NSException raise:NSInvalidArgumentException
                format:@"cannot forward with the types '%s', which lack a receiver and a selector",
                       signature.methodType];
  return [signature.herald_call functionWithHandler:forward];
}
