// NSPortCoder writes and reads any type.
// EXTENDS: NSPortCoder.m
// WRAPS: -[NSPortCoder encodeValueOfObjCType:at:] -[NSPortCoder encodeArrayOfObjCType:count:at:]
// WRAPS: -[NSPortCoder decodeValueOfObjCType:at:] -[NSPortCoder decodeArrayOfObjCType:count:at:]
#import "coder.h"

@implementation NSPortCoder (HeraldAnyType)

HERALD_ENCODES_ANY_TYPE
HERALD_DECODES_ANY_TYPE

- (BOOL)herald_isAtStructure {
  unsigned char tag;
  unsigned reference, position = _cursor;
  _dTagImp(_src, dTagSel, &tag, &reference, &position);
  return tag == _GSC_STRUCT_B;
}

@end
