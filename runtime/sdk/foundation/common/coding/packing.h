// The archived form of the types that Base's coders cannot take apart: unions, bit-fields, long
// doubles, complex numbers, 128-bit integers, and whatever holds one.
//
// Such a value is written as a count and that many bytes, and then each object, string or pointer
// in it by itself. The bytes are the encoding, a zero, the digits in the writer's long double, and
// the value without its padding, its addresses or its last zeros. A long double outside a union is
// in IEEE's 128-bit format, so that either CPU can read it.
#pragma once

#import "common/types/type.h"

#import <objc/runtime.h>

// Writes or reads one value of a type that Base knows.
typedef void (^HeraldTransfer)(const char *encoding, void *address);

// Whether Base's coders take a type as it is. Nearly every value is such, so this is asked first.
static inline BOOL HeraldIsSimple(const char *encoding) {
  size_t size = HeraldScalarSize(*encoding);
  return size > 0 && size <= sizeof(long) && *encoding != _C_PTR && *encoding != _C_CHARPTR;
}

// Returns the type if it needs this form, and otherwise nil. Raises if it cannot be archived.
HERALD_PRIVATE HeraldType *HeraldPackedType(const char *encoding);
HERALD_PRIVATE HeraldType *HeraldPackedArrayType(const char *element, NSUInteger count);

HERALD_PRIVATE void HeraldPack(HeraldType *type, const void *value, HeraldTransfer write);
HERALD_PRIVATE void HeraldUnpack(HeraldType *type, void *value, HeraldTransfer read);

// Raises if the value is a pointer whose target cannot be copied.
HERALD_PRIVATE void HeraldCheckPointer(const char *encoding, const void *value);
