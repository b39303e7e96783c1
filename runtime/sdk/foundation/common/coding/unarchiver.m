// NSUnarchiver reads any type.
// EXTENDS: NSUnarchiver.m
// WRAPS: -[NSUnarchiver decodeValueOfObjCType:at:] -[NSUnarchiver decodeArrayOfObjCType:count:at:]
#import "coder.h"

@implementation NSUnarchiver (HeraldAnyType)

HERALD_DECODES_ANY_TYPE

- (BOOL)herald_isAtStructure {
  unsigned char tag;
  unsigned reference, position = cursor;
  tagImp(src, tagSel, &tag, &reference, &position);
  return tag == _GSC_STRUCT_B;
}

@end
