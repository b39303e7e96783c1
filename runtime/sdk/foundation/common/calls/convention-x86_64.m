// The System V convention for x86_64, which gives each word of a small value a class.
#ifdef __x86_64__
#import "convention.h"

enum { kIntegerRegisters = 6, kFloatingRegisters = 8, kWord = 8, kWordBits = 64 };

typedef enum { kUnused, kInteger, kSse, kX87, kX87Upper, kMemory } WordClass;

typedef struct {
  WordClass words[2];
} Classes;

static const Classes kInMemory = {{kMemory, kMemory}};

static WordClass merged(WordClass one, WordClass other) {
  if (one == other || one == kUnused || other == kUnused)
    return MAX(one, other);
  BOOL isInteger = MIN(one, other) == kInteger && MAX(one, other) != kMemory;
  return isInteger ? kInteger : kMemory;
}

// The loose reading can run past the value's end, so no scalar is taken to lie beyond lastWord.
static Classes classifyAt(HeraldType *type, size_t bit, HeraldReading reading, size_t lastWord) {
  Classes classes = {};
  size_t bits = type->layouts[reading].dataBits;
  if (bits == 0)
    return classes;
  if (type->code == 'D')
    return (Classes){{kX87, kX87Upper}};
  if (!type->members) {
    WordClass class = type->code == _C_FLT || type->code == _C_DBL ? kSse : kInteger;
    classes.words[MIN(bit / kWordBits, lastWord)] = class;
    classes.words[MIN((bit + bits - 1) / kWordBits, lastWord)] = class;
    return classes;
  }

  for (HeraldType *member in type->members) {
    HeraldLayout layout = member->layouts[reading];
    for (size_t index = 0; index < MAX(type->count, 1); ++index) {
      size_t start = bit + layout.startBit + index * layout.size * CHAR_BIT;
      Classes inner = classifyAt(member, start, reading, lastWord);
      for (int word = 0; word < 2; ++word)
        classes.words[word] = merged(classes.words[word], inner.words[word]);
    }
  }
  BOOL isHalfAnX87 = classes.words[1] == kX87Upper && classes.words[0] != kX87;
  return isHalfAnX87 || MAX(classes.words[0], classes.words[1]) == kMemory ? kInMemory : classes;
}

static BOOL hasFloat(HeraldType *type) {
  __block BOOL found = NO;
  [type enumerateScalars:^(HeraldType *scalar, HeraldPlace place) {
    found |= scalar->code == _C_FLT || scalar->code == _C_DBL;
  }];
  return found;
}

static Classes classify(HeraldType *type) {
  size_t size = type->layouts[kTightReading].size;
  if (size > 2 * kWord)
    return kInMemory;
  Classes tight = classifyAt(type, 0, kTightReading, (size - 1) / kWord);
  Classes loose = classifyAt(type, 0, kLooseReading, (size - 1) / kWord);
  // The tight reading can be too small for a known size. Without floats, no reading matters.
  if (tight.words[1] == kUnused && loose.words[1] == kInteger && !hasFloat(type))
    return loose;
  if (memcmp(&tight, &loose, sizeof tight) != 0)
    [type refuse:"pass"
         because:"its registers depend on how its bit-fields are declared, which Apple's encoding "
                 "leaves out"];
  return tight;
}

// A structure that is this large never travels in registers.
static ffi_type *memoryStandIn(HeraldType *type, HeraldStandIn *standIn) {
  HeraldLayout layout = type->layouts[kTightReading];
  standIn->elements[0] = &ffi_type_uint8;
  return HeraldFillStandIn(standIn, MAX(layout.size, 2 * kWord + 1), layout.alignment);
}

static ffi_type *registerStandIn(HeraldType *type, Classes classes, HeraldStandIn *standIn) {
  for (int word = 0; word < 2 && classes.words[word] != kUnused; ++word)
    standIn->elements[word] = classes.words[word] == kSse ? &ffi_type_double : &ffi_type_uint64;
  HeraldLayout layout = type->layouts[kTightReading];
  return HeraldFillStandIn(standIn, HeraldRoundUp(layout.size, kWord), layout.alignment);
}

ffi_type *HeraldLowerResult(HeraldType *type, HeraldStandIn *standIn, HeraldRegisters *used) {
  if (HeraldNativeType(type))
    return HeraldNativeType(type);
  if (type->code == _C_COMPLEX && type->members[0]->code == 'D')
    return &ffi_type_complex_longdouble;
  Classes classes = classify(type);
  if (classes.words[0] == kX87)
    return &ffi_type_longdouble;
  if (classes.words[0] != kMemory)
    return registerStandIn(type, classes, standIn);
  ++used->integer;
  return memoryStandIn(type, standIn);
}

static BOOL takeRegisters(Classes classes, HeraldRegisters *used) {
  HeraldRegisters after = *used;
  for (int word = 0; word < 2; ++word) {
    after.integer += classes.words[word] == kInteger;
    after.floating += classes.words[word] == kSse;
  }
  BOOL fits = after.integer <= kIntegerRegisters && after.floating <= kFloatingRegisters;
  if (fits)
    *used = after;
  return fits;
}

HeraldPieces HeraldLowerArgument(HeraldType *type, HeraldStandIn *standIn, HeraldRegisters *used) {
  Classes classes = classify(type);
  // A value of two words goes to memory only if it holds a long double, and then it goes as one.
  if (classes.words[0] >= kX87)
    return (HeraldPieces){{type->layouts[kTightReading].size == sizeof(long double)
                               ? &ffi_type_longdouble
                               : memoryStandIn(type, standIn)}};
  BOOL fits = takeRegisters(classes, used);
  if (HeraldNativeType(type))
    return (HeraldPieces){{HeraldNativeType(type)}};
  if (!fits && !type->members)
    [type refuse:"pass" because:"compilers disagree on a 128-bit integer that has no registers"];
  ffi_type *whole = registerStandIn(type, classes, standIn);
  if (!fits)
    return (HeraldPieces){{whole}};
  // Given the whole, libffi 3.4 lets a word in the last integer register overwrite xmm0.
  return (HeraldPieces){{whole->elements[0], whole->elements[1]}, {kFirstWord, kSecondWord}};
}
#endif
