// The constant numbers that clang 23 makes for -fobjc-runtime=macosx-11 and later. The ivars of
// each class are the fields that it emits.
// EXTENDS: NSNumber.m

#import "constant.h"

DECLARE_CLASS_RECORD(NSBoolNumber);

struct Boolean {
  void *isa;
  int value;
};
struct Boolean trueObject __asm__("__kCFBooleanTrue") = {&classRecordOfNSBoolNumber, 1};
struct Boolean falseObject __asm__("__kCFBooleanFalse") = {&classRecordOfNSBoolNumber, 0};

@implementation NSBoolNumber (HeraldConstant)
CONSTANT_METHODS(NSNumber)
@end

// Answers as the number does that the literal would have made at run time.
@interface HeraldConstantNumber : NSNumber
@end

@interface HeraldConstantNumber (SuppliedBySubclasses)
- (NSNumber *)ordinaryNumber;
@end

#define AS_ORDINARY(Type, name)                                                                    \
  -(Type)name {                                                                                    \
    return [[self ordinaryNumber] name];                                                           \
  }

@implementation HeraldConstantNumber

CONSTANT_METHODS(NSNumber)

#undef INTEGER_MACRO
#define INTEGER_MACRO(encoding, Type, name, capitalized) AS_ORDINARY(Type, name##Value)
#include "GSNumberTypes.h"
AS_ORDINARY(BOOL, boolValue)
AS_ORDINARY(const char *, objCType)

- (void)getValue:(void *)buffer {
  [[self ordinaryNumber] getValue:buffer];
}

- (NSComparisonResult)compare:(NSNumber *)other {
  return [[self ordinaryNumber] compare:other];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [[self ordinaryNumber] descriptionWithLocale:locale];
}

@end

@interface NSConstantIntegerNumber : HeraldConstantNumber {
  const char *_encoding;
  long long _value;
}
@end

@implementation NSConstantIntegerNumber
- (NSNumber *)ordinaryNumber {
  return isupper(*_encoding) ? [NSNumber numberWithUnsignedLongLong:_value]
                             : [NSNumber numberWithLongLong:_value];
}
@end

@interface NSConstantFloatNumber : HeraldConstantNumber {
  float _value;
}
@end

@implementation NSConstantFloatNumber
- (NSNumber *)ordinaryNumber {
  return [NSNumber numberWithFloat:_value];
}
@end

@interface NSConstantDoubleNumber : HeraldConstantNumber {
  double _value;
}
@end

@implementation NSConstantDoubleNumber
- (NSNumber *)ordinaryNumber {
  return [NSNumber numberWithDouble:_value];
}
@end
