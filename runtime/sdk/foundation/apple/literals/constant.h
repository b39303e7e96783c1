// What the classes of the objects that the compiler lays out have in common.
#import <Foundation/Foundation.h>

// Such an object has no count, and never changes. Its class makes ordinary objects.
// clang-format off
#define CONSTANT_METHODS(Ordinary)                                                                 \
  + (id)allocWithZone:(NSZone *)zone { return (id)[Ordinary allocWithZone:zone]; }                 \
  - (id)copyWithZone:(NSZone *)zone { return self; }                                               \
  - (id)retain { return self; }                                                                    \
  - (oneway void)release {}                                                                        \
  - (id)autorelease { return self; }                                                               \
  - (NSUInteger)retainCount { return NSUIntegerMax; }
// clang-format on

// Declares classRecordOfNAME, with which a variable can be an instance from the start.
#define DECLARE_CLASS_RECORD(name) extern char classRecordOf##name __asm__("OBJC_CLASS_$_" #name)
