// The AAPCS64 convention, which passes up to four floating-point numbers of one kind as such, and
// any other value as words or by its address.
#ifdef __aarch64__
#import "convention.h"

enum { kIntegerRegisters = 8, kWord = 8, kMostFloats = 4 };

// Returns null unless the value travels in floating-point registers.
static ffi_type *floatKindOf(HeraldType *type) {
  size_t size = type->layouts[kTightReading].size;
  if (size > kMostFloats * sizeof(long double))
    return NULL;
  __block ffi_type *kind = NULL;
  __block BOOL isUniform = YES;
  [type enumerateScalars:^(HeraldType *scalar, HeraldPlace place) {
    isUniform &= strchr("fdD", scalar->code) && (!kind || kind == HeraldNativeType(scalar));
    kind = HeraldNativeType(scalar);
  }];
  if (!isUniform || !kind || size > kMostFloats * kind->size)
    return NULL;
  if (type->traits & kHasZeroWidthBitField)
    [type refuse:"pass" because:"compilers disagree on floats beside a bit-field of no width"];
  return kind;
}

static ffi_type *lower(HeraldType *type, HeraldStandIn *standIn) {
  if (HeraldNativeType(type))
    return HeraldNativeType(type);
  HeraldLayout layout = type->layouts[kTightReading];
  ffi_type *kind = floatKindOf(type);
  if (kind) {
    for (size_t index = 0; index < layout.size / kind->size; ++index)
      standIn->elements[index] = kind;
    return HeraldFillStandIn(standIn, layout.size, layout.alignment);
  }
  standIn->elements[0] = &ffi_type_uint8;
  size_t size = layout.size > 2 * kWord ? layout.size : HeraldRoundUp(layout.size, kWord);
  return HeraldFillStandIn(standIn, size, layout.alignment);
}

ffi_type *HeraldLowerResult(HeraldType *type, HeraldStandIn *standIn, HeraldRegisters *used) {
  return lower(type, standIn);
}

HeraldPieces HeraldLowerArgument(HeraldType *type, HeraldStandIn *standIn, HeraldRegisters *used) {
  ffi_type *whole = lower(type, standIn);
  if (floatKindOf(type))
    return (HeraldPieces){{whole}};
  // A pair that is aligned to 16 bytes starts at an even register, which libffi 3.4 forgets.
  BOOL isPair = whole->size == 2 * kWord;
  BOOL skips = isPair && whole->alignment == 2 * kWord && used->integer % 2 != 0;
  used->integer = MIN(used->integer + skips + 1 + isPair, kIntegerRegisters);
  // On the stack, libffi 3.4 would align the address of a large value as it does the value.
  if (whole->size > 2 * kWord)
    return (HeraldPieces){{&ffi_type_pointer}, .isByAddress = YES};
  return skips ? (HeraldPieces){{&ffi_type_uint64, whole}, {kPadding, kFirstWord}}
               : (HeraldPieces){{whole}};
}
#endif
