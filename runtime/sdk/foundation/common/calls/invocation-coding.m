// Archives an invocation in Base's format. Base's reader freed text that a keyed archive or a
// second invocation still used, and leaked the target.
#import "invocation.h"

#import <Foundation/NSArchiver.h>
#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <objc/runtime.h>

// Decodes a value whose object or string the caller does not own.
static void decodeBorrowed(NSCoder *coder, HeraldType *type, void **value) {
  [coder decodeValueOfObjCType:type->text at:value];
  if (type->code == _C_ID)
    [(id)*value autorelease];
  // NSUnarchiver allocates a string, and gives out the same one for each mention of it.
  if (type->code == _C_CHARPTR && *value && [coder isKindOfClass:[NSUnarchiver class]] &&
      !objc_getAssociatedObject(coder, *value))
    objc_setAssociatedObject(coder, *value, [NSData dataWithBytesNoCopy:*value length:1],
                             OBJC_ASSOCIATION_RETAIN);
}

@implementation NSInvocation (HeraldCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSMethodSignature *signature = self.methodSignature;
  const char *types = signature.methodType;
  [coder encodeValueOfObjCType:@encode(char *) at:&types];
  for (NSUInteger index = 0; index < signature.numberOfArguments; ++index)
    [coder encodeValueOfObjCType:[signature herald_typeOfArgument:index]->text
                              at:[self herald_addressOfArgument:index]];
  if (signature.herald_resultType->code == _C_VOID)
    return;
  BOOL hasResult = self.herald_hasResult;
  [coder encodeValueOfObjCType:@encode(BOOL) at:&hasResult];
  if (hasResult)
    [coder encodeValueOfObjCType:signature.methodReturnType at:self.herald_addressOfResult];
}

- (id)initWithCoder:(NSCoder *)coder {
  void *types;
  decodeBorrowed(coder, [HeraldType typeWithEncoding:@encode(char *)], &types);
  NSMethodSignature *signature = [NSMethodSignature herald_signatureWithForeignTypes:types];
  self = [self initWithMethodSignature:signature];
  if (!self)
    [NSException raise:NSInvalidArgumentException format:@"an archived invocation has no types"];
  for (NSUInteger index = 0; index < signature.numberOfArguments; ++index)
    decodeBorrowed(coder, [signature herald_typeOfArgument:index],
                   [self herald_addressOfArgument:index]);
  [self retainArguments];

  BOOL hasResult = NO;
  if (signature.herald_resultType->code != _C_VOID)
    [coder decodeValueOfObjCType:@encode(BOOL) at:&hasResult];
  if (hasResult) {
    HERALD_FRAME(result, signature.herald_call);
    decodeBorrowed(coder, signature.herald_resultType, (void **)result);
    [self setReturnValue:result];
  }
  return self;
}

@end
