// The description of a range or a geometric value names its type, as on a Mac.
// EXTENDS: GSConcreteValue.m

// clang-format off
#define DESCRIBE(Name)                                                                             \
  @implementation GS##Name##Value (HeraldDescription)                                              \
  - (NSString *)description {                                                                      \
    return [@"NS" #Name ": " stringByAppendingString:NSStringFrom##Name(data)];                    \
  }                                                                                                \
  @end
// clang-format on

DESCRIBE(Range)
DESCRIBE(Point)
DESCRIBE(Size)
DESCRIBE(Rect)
