// Writes a message for a remote object, in Base's format. Base crashed on a null pointer, wrote to
// the target of a const one, and sent garbage for an array.
#import "common/calls/invocation.h"

#import <Foundation/NSCoder.h>
#import <Foundation/NSData.h>
#import <objc/encoding.h>

static void encodeObject(NSCoder *coder, id object, unsigned qualifiers) {
  if (qualifiers & _F_BYCOPY)
    [coder encodeBycopyObject:object];
  else if (qualifiers & _F_BYREF)
    [coder encodeByrefObject:object];
  else
    [coder encodeObject:object];
}

// The reply is written through the pointer, so a null or a const one is given scratch memory.
static void preparePointer(HeraldType *type, void **pointer, BOOL comesBack) {
  if (!type->target)
    [type refuse:"send" because:"its encoding does not tell what it points to"];
  BOOL isConst = objc_get_type_qualifiers(type->text) & _F_CONST || *type->target->text == _C_CONST;
  if (!*pointer && (isConst || !comesBack))
    [type refuse:"send" because:"it is a null pointer, and the method would read its target"];
  if (*pointer && !(isConst && comesBack))
    return;
  NSMutableData *scratch = [NSMutableData dataWithLength:type->target->layouts[kLooseReading].size];
  if (*pointer)
    memcpy(scratch.mutableBytes, *pointer,
           [[HeraldType typeWithEncoding:type->target->text] length]);
  *pointer = scratch.mutableBytes;
}

// Returns whether the reply will have a new value for it.
static BOOL encodeArgument(NSCoder *coder, HeraldType *type, void *value) {
  unsigned qualifiers = objc_get_type_qualifiers(type->text);
  BOOL isPointer = type->code == _C_PTR || type->code == _C_CHARPTR;
  BOOL goesOut = !isPointer || qualifiers & _F_IN || !(qualifiers & _F_OUT);
  BOOL comesBack = isPointer && (qualifiers & _F_OUT || !(qualifiers & _F_IN));
  if (type->code == _C_PTR) {
    preparePointer(type, value, comesBack);
    if (goesOut)
      [coder encodeValueOfObjCType:type->target->text at:*(void **)value];
  } else if (type->code == _C_ID) {
    encodeObject(coder, *(id *)value, qualifiers);
  } else if (goesOut) {
    [coder encodeValueOfObjCType:type->text at:value];
  }
  return comesBack;
}

@implementation NSInvocation (DistantCoding)

// NSConnection never asks for the pointers themselves.
- (BOOL)encodeWithDistantCoder:(NSCoder *)coder passPointers:(BOOL)unused {
  NSMethodSignature *signature = self.methodSignature;
  const char *types = signature.methodType;
  [coder encodeValueOfObjCType:@encode(char *) at:&types];
  BOOL expectsValues = NO;
  for (NSUInteger index = 0; index < signature.numberOfArguments; ++index) {
    const char *declared = [signature getArgumentTypeAtIndex:index];
    if (*HeraldUnqualified(declared) == _C_ARY_B)
      [[HeraldType typeWithEncoding:declared] refuse:"send"
                                             because:"an array must be inside a structure"];
    expectsValues |= encodeArgument(coder, [signature herald_typeOfArgument:index],
                                    [self herald_addressOfArgument:index]);
  }
  return expectsValues;
}

@end
