// A number's hash depends on all of its value. Base kept only the integer part, which put every
// fraction of one into the same bucket, and on aarch64 every negative or 64-bit number too.
// Two small integers are also compared with no further message.
// EXTENDS: NSNumber.m
// REPLACES: -[NSNumber hash]

static inline BOOL isSmallInt(id object) {
  return ((uintptr_t)object & OBJC_SMALL_OBJECT_MASK) == SMALL_INT_MASK;
}

@implementation NSNumber (HeraldHash)

// Equal numbers of any two types are equal as doubles.
- (NSUInteger)hash {
  double value = self.doubleValue;
  if (value >= INT_MIN && value <= UINT_MAX && value == (int64_t)value)
    return (unsigned)(int64_t)value;
  uint64_t bits = isnan(value) ? 0 : *(uint64_t *)&value;
  return (bits ^ bits >> 32) * 0x9e3779b97f4a7c15 >> 32;
}

@end

@implementation NSSmallInt (HeraldComparing)

- (BOOL)isEqual:(id)other {
  return isSmallInt(other) ? other == self : [super isEqual:other];
}

- (NSComparisonResult)compare:(NSNumber *)other {
  if (!isSmallInt(other))
    return [super compare:other];
  return ((intptr_t)self > (intptr_t)other) - ((intptr_t)self < (intptr_t)other);
}

@end
