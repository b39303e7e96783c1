/* Converts integers between byte orders. Both of Herald's CPUs are little-endian. */
#ifndef HERALD_LIBKERN_OSBYTEORDER_H
#define HERALD_LIBKERN_OSBYTEORDER_H
#pragma clang system_header

#include <stdint.h>

enum { OSUnknownByteOrder, OSLittleEndian, OSBigEndian };

static __inline__ int32_t OSHostByteOrder(void) { return OSLittleEndian; }

/* These are all constant expressions if their arguments are. */
#define OSSwapInt16(value) ((uint16_t)__builtin_bswap16(value))
#define OSSwapConstInt16(value) OSSwapInt16(value)
#define _OSSwapInt16(value) OSSwapInt16(value)
#define OSSwapHostToBigInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostInt16(value) OSSwapInt16(value)
#define OSSwapHostToLittleInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostInt16(value) ((uint16_t)(value))
#define OSSwapHostToBigConstInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostConstInt16(value) OSSwapInt16(value)
#define OSSwapHostToLittleConstInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostConstInt16(value) ((uint16_t)(value))

#define OSSwapInt32(value) ((uint32_t)__builtin_bswap32(value))
#define OSSwapConstInt32(value) OSSwapInt32(value)
#define _OSSwapInt32(value) OSSwapInt32(value)
#define OSSwapHostToBigInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostInt32(value) OSSwapInt32(value)
#define OSSwapHostToLittleInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostInt32(value) ((uint32_t)(value))
#define OSSwapHostToBigConstInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostConstInt32(value) OSSwapInt32(value)
#define OSSwapHostToLittleConstInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostConstInt32(value) ((uint32_t)(value))

#define OSSwapInt64(value) ((uint64_t)__builtin_bswap64(value))
#define OSSwapConstInt64(value) OSSwapInt64(value)
#define _OSSwapInt64(value) OSSwapInt64(value)
#define OSSwapHostToBigInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostInt64(value) OSSwapInt64(value)
#define OSSwapHostToLittleInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostInt64(value) ((uint64_t)(value))
#define OSSwapHostToBigConstInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostConstInt64(value) OSSwapInt64(value)
#define OSSwapHostToLittleConstInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostConstInt64(value) ((uint64_t)(value))

/* clang-format off */

/* OSReadBigInt32, OSWriteLittleInt16 and so on take an offset in bytes, of any alignment. */
#define __HERALD_ACCESS(order, bits, convert)                                                      \
  static __inline__ uint##bits##_t OSRead##order##Int##bits(const volatile void *base,             \
                                                            uintptr_t offset) {                    \
    uint##bits##_t value;                                                                          \
    __builtin_memcpy(&value, (const char *)base + offset, sizeof value);                           \
    return convert(value);                                                                         \
  }                                                                                                \
  static __inline__ void OSWrite##order##Int##bits(volatile void *base, uintptr_t offset,          \
                                                   uint##bits##_t value) {                         \
    value = convert(value);                                                                        \
    __builtin_memcpy((char *)base + offset, &value, sizeof value);                                 \
  }

__HERALD_ACCESS(Big, 16, OSSwapInt16)
__HERALD_ACCESS(Swap, 16, OSSwapInt16)
__HERALD_ACCESS(Little, 16, )
__HERALD_ACCESS(Big, 32, OSSwapInt32)
__HERALD_ACCESS(Swap, 32, OSSwapInt32)
__HERALD_ACCESS(Little, 32, )
__HERALD_ACCESS(Big, 64, OSSwapInt64)
__HERALD_ACCESS(Swap, 64, OSSwapInt64)
__HERALD_ACCESS(Little, 64, )

#endif
