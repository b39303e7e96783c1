// CFCharacterSet, which is NSCharacterSet.

#import "bridge.h"

CFCharacterSetRef CFCharacterSetGetPredefined(CFCharacterSetPredefinedSet which) {
#define PREDEFINED(name, method)                                                                   \
  case kCFCharacterSet##name:                                                                      \
    return (CFCharacterSetRef)POOLED([NSCharacterSet method##CharacterSet]);
  switch (which) {
    PREDEFINED(Control, control)
    PREDEFINED(Whitespace, whitespace)
    PREDEFINED(WhitespaceAndNewline, whitespaceAndNewline)
    PREDEFINED(DecimalDigit, decimalDigit)
    PREDEFINED(Letter, letter)
    PREDEFINED(LowercaseLetter, lowercaseLetter)
    PREDEFINED(UppercaseLetter, uppercaseLetter)
    PREDEFINED(NonBase, nonBase)
    PREDEFINED(Decomposable, decomposable)
    PREDEFINED(AlphaNumeric, alphanumeric)
    PREDEFINED(Punctuation, punctuation)
    PREDEFINED(Illegal, illegal)
    PREDEFINED(CapitalizedLetter, capitalizedLetter)
    PREDEFINED(Symbol, symbol)
    PREDEFINED(Newline, newline)
  }
  return NULL;
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInRange(CFAllocatorRef allocator,
                                                            CFRange range) {
  return OWNED([NSCharacterSet characterSetWithRange:rangeOf(range)]);
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInString(CFAllocatorRef allocator,
                                                             CFStringRef string) {
  return OWNED([NSCharacterSet characterSetWithCharactersInString:(NSString *)string]);
}

CFCharacterSetRef CFCharacterSetCreateInvertedSet(CFAllocatorRef allocator, CFCharacterSetRef set) {
  return OWNED([(NSCharacterSet *)set invertedSet]);
}

CFCharacterSetRef CFCharacterSetCreateCopy(CFAllocatorRef allocator, CFCharacterSetRef set) {
  return (CFCharacterSetRef)POOLED([(id)set copy]);
}

CFMutableCharacterSetRef CFCharacterSetCreateMutable(CFAllocatorRef allocator) {
  return (CFMutableCharacterSetRef)POOLED([NSMutableCharacterSet new]);
}

CFMutableCharacterSetRef CFCharacterSetCreateMutableCopy(CFAllocatorRef allocator,
                                                         CFCharacterSetRef set) {
  return (CFMutableCharacterSetRef)POOLED([(id)set mutableCopy]);
}

Boolean CFCharacterSetIsCharacterMember(CFCharacterSetRef set, UniChar character) {
  return [(NSCharacterSet *)set characterIsMember:character];
}

Boolean CFCharacterSetIsLongCharacterMember(CFCharacterSetRef set, UTF32Char character) {
  return [(NSCharacterSet *)set longCharacterIsMember:character];
}

Boolean CFCharacterSetIsSupersetOfSet(CFCharacterSetRef set, CFCharacterSetRef other) {
  return POOLED([(NSCharacterSet *)set isSupersetOfSet:(NSCharacterSet *)other]);
}

void CFCharacterSetAddCharactersInRange(CFMutableCharacterSetRef set, CFRange range) {
  [(NSMutableCharacterSet *)set addCharactersInRange:rangeOf(range)];
}

void CFCharacterSetRemoveCharactersInRange(CFMutableCharacterSetRef set, CFRange range) {
  [(NSMutableCharacterSet *)set removeCharactersInRange:rangeOf(range)];
}

void CFCharacterSetAddCharactersInString(CFMutableCharacterSetRef set, CFStringRef string) {
  [(NSMutableCharacterSet *)set addCharactersInString:(NSString *)string];
}

void CFCharacterSetRemoveCharactersInString(CFMutableCharacterSetRef set, CFStringRef string) {
  [(NSMutableCharacterSet *)set removeCharactersInString:(NSString *)string];
}

void CFCharacterSetUnion(CFMutableCharacterSetRef set, CFCharacterSetRef other) {
  IN_POOL([(NSMutableCharacterSet *)set formUnionWithCharacterSet:(NSCharacterSet *)other]);
}

void CFCharacterSetIntersect(CFMutableCharacterSetRef set, CFCharacterSetRef other) {
  IN_POOL([(NSMutableCharacterSet *)set formIntersectionWithCharacterSet:(NSCharacterSet *)other]);
}

void CFCharacterSetInvert(CFMutableCharacterSetRef set) {
  IN_POOL([(NSMutableCharacterSet *)set invert]);
}
