// NSArchiver writes any type.
// EXTENDS: NSArchiver.m
// WRAPS: -[NSArchiver encodeValueOfObjCType:at:] -[NSArchiver encodeArrayOfObjCType:count:at:]
#import "coder.h"

@implementation NSArchiver (HeraldAnyType)
HERALD_ENCODES_ANY_TYPE
@end
