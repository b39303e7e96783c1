// HeraldType: a C type, read from its encoding.
//
// The runtime's <objc/encoding.h> ends the process on a bad encoding, and guesses what a good one
// leaves out. Foundation reads encodings from archives and must never guess, so it uses this.
//
// Apple's encoding of a bit-field has its width and not its declared type, on which the layout
// depends. So each type is laid out in three readings, and the true layout lies between the tight
// one and the loose one. They are all the same for a type that has no such bit-field.
#pragma once

#import <Foundation/NSArray.h>

#define HERALD_PRIVATE __attribute__((visibility("hidden")))

#define HERALD_QUALIFIERS "rnNoORVA|"

enum { kIsAppleAbi = OBJC_ABI_APPLE };

typedef enum { kTightReading, kUsualReading, kLooseReading, kReadingCount } HeraldReading;

typedef struct {
  size_t size;
  size_t alignment;
  // The bits up to the end of the last member, which leaves out the padding after it.
  size_t dataBits;
  // Where this member starts in the structure that holds it.
  size_t startBit;
} HeraldLayout;

// What a type is, or holds by value at any depth.
enum {
  kHasBitField = 1 << 0,
  kHasZeroWidthBitField = 1 << 1,
  kHasUnion = 1 << 2,
  // A long double, a 128-bit integer or a complex number.
  kHasWideNumber = 1 << 3,
  kHasObject = 1 << 4,
  kHasEmptyArray = 1 << 5,
  kHasAtomic = 1 << 6,
};

// Where a scalar lies in a whole value, in bits.
typedef struct {
  size_t earliest;
  size_t latest;
  BOOL isInUnion;
} HeraldPlace;

HERALD_PRIVATE
@interface HeraldType : NSObject {
@public
  // The encoding of this type alone, with its qualifiers.
  char *text;
  // The first character after the qualifiers.
  char code;
  BOOL isBlock;
  unsigned traits;
  // The length of an array, or the width of a bit-field. A complex number is an array of two.
  size_t count;
  // The members of a structure or a union, or the one element of an array. Nil for a scalar.
  NSMutableArray<HeraldType *> *members;
  // What a pointer points to, if the encoding tells all its members.
  HeraldType *target;
  HeraldLayout layouts[kReadingCount];
  // Why a value of this type cannot be copied, or null if it can.
  const char *problem;
}

// Both raise if the encoding is malformed. The first reads the type that opens it.
+ (instancetype)typeWithEncoding:(const char *)encoding;
// This one moves past the type. The caller must then send -settleWithSize:.
+ (instancetype)typeAt:(const char **)cursor;

// Takes the size that the compiler gave the type, or 0 if that is not known.
- (void)settleWithSize:(size_t)size;

// Raises if the type has a problem. The verb says what was tried.
- (instancetype)checkedFor:(const char *)verb;
- (void)refuse:(const char *)verb because:(const char *)reason __attribute__((noreturn));

// The bytes to copy. They hold all of a value, and no variable of this type is smaller.
- (size_t)length;

// Visits each number, pointer and bit-field in a value, in order.
- (void)enumerateScalars:(void (^)(HeraldType *scalar, HeraldPlace place))visit;

// Copies -length bytes, with zeros for the padding.
- (void)copyWithoutPadding:(const void *)source to:(void *)destination;

// Whether values have the same members. It ignores names and qualifiers, and how the two ABIs
// differ in spelling BOOL and bit-fields.
- (BOOL)agreesWith:(HeraldType *)other;
@end

// The size of a number or a pointer whose encoding starts with this character, and otherwise 0.
static inline size_t HeraldScalarSize(char code) {
  static const unsigned char sizes[256] = {
      ['c'] = 1, ['C'] = 1, ['B'] = 1, ['s'] = 2,  ['S'] = 2,  ['i'] = 4, ['I'] = 4, ['f'] = 4,
      ['l'] = 8, ['L'] = 8, ['q'] = 8, ['Q'] = 8,  ['d'] = 8,  ['@'] = 8, ['#'] = 8, [':'] = 8,
      ['*'] = 8, ['%'] = 8, ['^'] = 8, ['t'] = 16, ['T'] = 16, ['D'] = 16};
  return sizes[(unsigned char)code];
}

// Returns the encoding after the qualifiers and the frame offset that open it.
static inline const char *HeraldUnqualified(const char *encoding) {
  // Nearly every encoding starts with one of these, and coders ask for each value.
  if (HeraldScalarSize(*encoding))
    return encoding;
  return encoding + strspn(encoding, HERALD_QUALIFIERS "+-0123456789");
}

// Whether a scalar is an address of any kind, which means nothing to another process.
static inline BOOL HeraldIsReference(char code) { return code && strchr("@#:*%^", code); }

static inline size_t HeraldRoundUp(size_t value, size_t unit) {
  return (value + unit - 1) / unit * unit;
}
