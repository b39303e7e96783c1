// Conversions between byte orders. Both of Herald's CPUs are little-endian.
#pragma once

#include <CoreFoundation/CFBase.h>
#include <libkern/OSByteOrder.h>

typedef CFIndex CFByteOrder;
enum { CFByteOrderUnknown, CFByteOrderLittleEndian, CFByteOrderBigEndian };

CF_INLINE CFByteOrder CFByteOrderGetCurrent(void) { return CFByteOrderLittleEndian; }

#define __CF_INTEGER_SWAPS(bits, Type)                                                             \
  CF_INLINE Type CFSwapInt##bits(Type value) { return __builtin_bswap##bits(value); }              \
  CF_INLINE Type CFSwapInt##bits##BigToHost(Type value) { return CFSwapInt##bits(value); }         \
  CF_INLINE Type CFSwapInt##bits##HostToBig(Type value) { return CFSwapInt##bits(value); }         \
  CF_INLINE Type CFSwapInt##bits##LittleToHost(Type value) { return value; }                       \
  CF_INLINE Type CFSwapInt##bits##HostToLittle(Type value) { return value; }

__CF_INTEGER_SWAPS(16, uint16_t)
__CF_INTEGER_SWAPS(32, uint32_t)
__CF_INTEGER_SWAPS(64, uint64_t)

// The bits of a floating-point number, big-endian.
typedef struct {
  uint32_t v;
} CFSwappedFloat32;
typedef struct {
  uint64_t v;
} CFSwappedFloat64;

#define __CF_FLOATING_SWAPS(name, bits)                                                            \
  CF_INLINE CFSwappedFloat##bits CFConvert##name##HostToSwapped(Float##bits value) {               \
    CFSwappedFloat##bits swapped;                                                                  \
    __builtin_memcpy(&swapped, &value, sizeof value);                                              \
    swapped.v = CFSwapInt##bits(swapped.v);                                                        \
    return swapped;                                                                                \
  }                                                                                                \
  CF_INLINE Float##bits CFConvert##name##SwappedToHost(CFSwappedFloat##bits swapped) {             \
    Float##bits value;                                                                             \
    swapped.v = CFSwapInt##bits(swapped.v);                                                        \
    __builtin_memcpy(&value, &swapped, sizeof value);                                              \
    return value;                                                                                  \
  }

__CF_FLOATING_SWAPS(Float32, 32)
__CF_FLOATING_SWAPS(Float, 32)
__CF_FLOATING_SWAPS(Float64, 64)
__CF_FLOATING_SWAPS(Double, 64)
