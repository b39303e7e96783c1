// NSKeyedArchiver writes any value. Base refused structures, and wrote C strings, selectors and
// classes so that they could not be read.
// EXTENDS: NSKeyedArchiver.m
// WRAPS: -[NSKeyedArchiver encodeValueOfObjCType:at:]
// WRAPS: -[NSKeyedArchiver encodeArrayOfObjCType:count:at:]
#import "coder.h"
#import "keyed-values.h"

static id objectForText(const char *text) {
  if (!text)
    return nil;
  // The string "$null" would be read as nil.
  NSString *string = *text == '$' ? nil : [NSString stringWithUTF8String:text];
  return string ?: [NSData dataWithBytes:text length:strlen(text)];
}

@implementation NSKeyedArchiver (HeraldAnyType)

- (void)encodeValueOfObjCType:(const char *)encoding at:(const void *)value {
  encoding = HeraldUnqualified(encoding);
  if (*encoding == _C_CHARPTR)
    return [self encodeObject:objectForText(*(char *const *)value)];
  if (*encoding == _C_SEL)
    return [self encodeObject:NSStringFromSelector(*(const SEL *)value)];
  if (*encoding == _C_CLASS)
    return [self encodeObject:NSStringFromClass(*(const Class *)value)];
  if (*encoding != _C_STRUCT_B || HeraldPackedType(encoding))
    return [self herald_encodeValue:value ofType:encoding];
  HeraldTransferMembers(encoding, value, ^(const char *member, void *part) {
    [self encodeValueOfObjCType:member at:part];
  });
}

- (void)encodeArrayOfObjCType:(const char *)element count:(NSUInteger)count at:(const void *)array {
  element = HeraldUnqualified(element);
  if (HeraldFitsOldStyleArray(element) || HeraldPackedType(element))
    return [self herald_encodeArray:array ofType:element count:count];
  [self encodeValueOfObjCType:@encode(NSUInteger) at:&count];
  HeraldTransferElements(element, count, array, ^(const char *encoding, void *part) {
    [self encodeValueOfObjCType:encoding at:part];
  });
}

@end
