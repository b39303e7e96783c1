// A string's class makes ordinary strings, as in [[text class] stringWithString:other]. These
// classes cannot initialize an instance of their own.
// EXTENDS: GSString.m
// REPLACES: +[GSTinyString alloc] +[GSTinyString allocWithZone:]

// clang-format off
#define MAKES_ORDINARY_STRINGS(Class)                                                              \
  @implementation Class (HeraldAllocation)                                                         \
  + (id)allocWithZone:(NSZone *)zone {                                                             \
    return (id)[NSString allocWithZone:zone];                                                      \
  }                                                                                                \
  @end
// clang-format on

MAKES_ORDINARY_STRINGS(GSTinyString)
MAKES_ORDINARY_STRINGS(NSConstantString)
MAKES_ORDINARY_STRINGS(GSCString)
MAKES_ORDINARY_STRINGS(GSUnicodeString)
