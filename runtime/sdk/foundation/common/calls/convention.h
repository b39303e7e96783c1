// How each CPU passes a value, said in libffi's terms.
//
// libffi has no unions, bit-fields, arrays or 128-bit integers. So a value of such a type is
// described to it as a simple structure that travels in the same registers.
#pragma once

#import "common/types/type.h"

#import <ffi.h>

// Holds a structure type for libffi, which must stay at one address.
typedef struct {
  ffi_type type;
  ffi_type *elements[5];
} HeraldStandIn;

// The registers that the result and the arguments so far have taken.
typedef struct {
  unsigned integer;
  unsigned floating;
} HeraldRegisters;

// One argument becomes one or two of libffi's.
typedef struct {
  ffi_type *types[2];
  // Where each lies in the value. Padding lies nowhere.
  enum { kFirstWord = 0, kSecondWord = 8, kPadding = -1 } offsets[2];
  // The one piece is the address of a copy, which the callee may change.
  BOOL isByAddress;
} HeraldPieces;

// Both take any type but void, and raise if the encoding does not tell how the type is passed.
HERALD_PRIVATE ffi_type *HeraldLowerResult(HeraldType *type, HeraldStandIn *standIn,
                                           HeraldRegisters *used);
HERALD_PRIVATE HeraldPieces HeraldLowerArgument(HeraldType *type, HeraldStandIn *standIn,
                                                HeraldRegisters *used);

// Returns libffi's own type for a number or a pointer, or null if it has none.
static inline ffi_type *HeraldNativeType(HeraldType *type) {
  switch (type->code) {
  case 'c':
    return &ffi_type_sint8;
  case 'B':
  case 'C':
    return &ffi_type_uint8;
  case 's':
    return &ffi_type_sint16;
  case 'S':
    return &ffi_type_uint16;
  case 'i':
    return &ffi_type_sint32;
  case 'I':
    return &ffi_type_uint32;
  case 'f':
    return &ffi_type_float;
  case 'd':
    return &ffi_type_double;
  case 'D':
    return &ffi_type_longdouble;
  default:
    return HeraldScalarSize(type->code) == sizeof(uint64_t) ? &ffi_type_uint64 : NULL;
  }
}

// libffi takes a size that is already set as it is, and reads the elements only for their kind.
static inline ffi_type *HeraldFillStandIn(HeraldStandIn *standIn, size_t size, size_t alignment) {
  standIn->type = (ffi_type){size, MAX(alignment, 1), FFI_TYPE_STRUCT, standIn->elements};
  return &standIn->type;
}
