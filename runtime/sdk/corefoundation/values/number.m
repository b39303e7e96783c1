// CFNumber and CFBoolean, which are NSNumber.

#import "bridge.h"

#import <objc/runtime.h>

// Each type with its C type and the word in NSNumber's methods.
#define INTEGER_TYPES(X)                                                                           \
  X(SInt8, signed char, Char)                                                                      \
  X(Char, signed char, Char)                                                                       \
  X(SInt16, short, Short)                                                                          \
  X(Short, short, Short)                                                                           \
  X(SInt32, int, Int)                                                                              \
  X(Int, int, Int)                                                                                 \
  X(SInt64, long long, LongLong)                                                                   \
  X(LongLong, long long, LongLong)                                                                 \
  X(Long, long, Long)                                                                              \
  X(CFIndex, long, Long)                                                                           \
  X(NSInteger, long, Long)
#define FLOATING_TYPES(X)                                                                          \
  X(Float32, float, Float)                                                                         \
  X(Float, float, Float)                                                                           \
  X(Float64, double, Double)                                                                       \
  X(Double, double, Double)                                                                        \
  X(CGFloat, double, Double)

// Foundation has no constant numbers under every clang, so these are laid out here.
extern char classRecordOfDoubles __asm__("OBJC_CLASS_$_NSConstantDoubleNumber");
static struct {
  void *isa;
  double value;
} positiveInfinity = {&classRecordOfDoubles, INFINITY},
  negativeInfinity = {&classRecordOfDoubles, -INFINITY}, notANumber = {&classRecordOfDoubles, NAN};

const CFNumberRef kCFNumberPositiveInfinity = (CFNumberRef)&positiveInfinity;
const CFNumberRef kCFNumberNegativeInfinity = (CFNumberRef)&negativeInfinity;
const CFNumberRef kCFNumberNaN = (CFNumberRef)&notANumber;

Boolean CFBooleanGetValue(CFBooleanRef boolean) { return [(NSNumber *)boolean boolValue]; }

CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type, const void *value) {
#define CREATE(name, Value, word)                                                                  \
  case kCFNumber##name##Type:                                                                      \
    return OWNED([NSNumber numberWith##word:*(const Value *)value]);
  switch (type) {
    INTEGER_TYPES(CREATE)
    FLOATING_TYPES(CREATE)
  }
  return NULL;
}

CFNumberType CFNumberGetType(CFNumberRef number) {
  if (CFGetTypeID(number) == CFBooleanGetTypeID())
    return kCFNumberCharType;
  switch (*POOLED([(NSNumber *)number objCType])) {
  case _C_FLT:
    return kCFNumberFloat32Type;
  case _C_DBL:
    return kCFNumberFloat64Type;
  case _C_INT:
    return kCFNumberSInt32Type;
  default:
    return kCFNumberSInt64Type;
  }
}

CFIndex CFNumberGetByteSize(CFNumberRef number) {
#define SIZE(name, Value, word)                                                                    \
  case kCFNumber##name##Type:                                                                      \
    return sizeof(Value);
  switch (CFNumberGetType(number)) {
    INTEGER_TYPES(SIZE)
    FLOATING_TYPES(SIZE)
  }
  return 0;
}

Boolean CFNumberIsFloatType(CFNumberRef number) {
  CFNumberType type = CFNumberGetType(number);
  return type == kCFNumberFloat32Type || type == kCFNumberFloat64Type;
}

// A long double holds every integer and every double exactly, on both CPUs.
static long double exactValue(NSNumber *number) {
  char type = *[number objCType];
  if (type == _C_FLT || type == _C_DBL)
    return [number doubleValue];
  if (type == _C_ULNG || type == _C_ULNG_LNG)
    return [number unsignedLongLongValue];
  return [number longLongValue];
}

Boolean CFNumberGetValue(CFNumberRef number, CFNumberType type, void *value) {
  long double exact = POOLED(exactValue((NSNumber *)number));
  long long integer = POOLED([(NSNumber *)number longLongValue]);
#define GET_INTEGER(name, Value, word)                                                             \
  case kCFNumber##name##Type:                                                                      \
    return (*(Value *)value = (Value)integer) == exact;
#define GET_FLOATING(name, Value, word)                                                            \
  case kCFNumber##name##Type:                                                                      \
    return (*(Value *)value = (Value)exact) == exact || isnan(exact);
  switch (type) {
    INTEGER_TYPES(GET_INTEGER)
    FLOATING_TYPES(GET_FLOATING)
  }
  return false;
}

CFComparisonResult CFNumberCompare(CFNumberRef first, CFNumberRef second, void *context) {
  return (CFComparisonResult)POOLED([(NSNumber *)first compare:(NSNumber *)second]);
}
