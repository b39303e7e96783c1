/* Darwin's older atomic operations, spin locks and stacks. A name that ends in Barrier orders the
   memory accesses around it. The others are atomic and no more. */
#ifndef HERALD_LIBKERN_OSATOMIC_H
#define HERALD_LIBKERN_OSATOMIC_H
#pragma clang system_header

#include <Availability.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/cdefs.h>

typedef int64_t OSAtomic_int64_aligned64_t;

/* clang-format off */

/* OSAtomicAdd32, OSAtomicIncrement64Barrier and so on return the new value. */
#define __HERALD_ARITHMETIC(suffix, type, order)                                                   \
  static __inline__ type OSAtomicAdd##suffix(type amount, volatile type *value) {                  \
    return __atomic_add_fetch(value, amount, order);                                               \
  }                                                                                                \
  static __inline__ type OSAtomicIncrement##suffix(volatile type *value) {                         \
    return __atomic_add_fetch(value, 1, order);                                                    \
  }                                                                                                \
  static __inline__ type OSAtomicDecrement##suffix(volatile type *value) {                         \
    return __atomic_sub_fetch(value, 1, order);                                                    \
  }

/* OSAtomicOr32 and so on return the new value, or with Orig the old one. */
#define __HERALD_BITWISE(name, builtin, order)                                                     \
  static __inline__ int32_t OSAtomic##name(uint32_t mask, volatile uint32_t *value) {              \
    return (int32_t)builtin(value, mask, order);                                                   \
  }

/* OSAtomicCompareAndSwap32 and so on say whether they stored the new value. */
#define __HERALD_SWAP(suffix, type, order)                                                         \
  static __inline__ bool OSAtomicCompareAndSwap##suffix(type expected, type replacement,           \
                                                        type volatile *value) {                    \
    return __atomic_compare_exchange_n(value, &expected, replacement, false, order, order);        \
  }

/* These return the bit's old state. Bit 0 is the highest of the first byte. */
#define __HERALD_BIT(suffix, order)                                                                \
  static __inline__ bool OSAtomicTestAndSet##suffix(uint32_t bit, volatile void *bytes) {          \
    uint8_t mask = (uint8_t)(0x80 >> bit % 8);                                                     \
    return __atomic_fetch_or((volatile uint8_t *)bytes + bit / 8, mask, order) & mask;             \
  }                                                                                                \
  static __inline__ bool OSAtomicTestAndClear##suffix(uint32_t bit, volatile void *bytes) {        \
    uint8_t mask = (uint8_t)(0x80 >> bit % 8);                                                     \
    return __atomic_fetch_and((volatile uint8_t *)bytes + bit / 8, (uint8_t)~mask, order) & mask;  \
  }

#define __HERALD_OPERATIONS(barrier, order)                                                        \
  __HERALD_ARITHMETIC(32##barrier, int32_t, order)                                                 \
  __HERALD_ARITHMETIC(64##barrier, int64_t, order)                                                 \
  __HERALD_BITWISE(Or32##barrier, __atomic_or_fetch, order)                                        \
  __HERALD_BITWISE(And32##barrier, __atomic_and_fetch, order)                                      \
  __HERALD_BITWISE(Xor32##barrier, __atomic_xor_fetch, order)                                      \
  __HERALD_BITWISE(Or32Orig##barrier, __atomic_fetch_or, order)                                    \
  __HERALD_BITWISE(And32Orig##barrier, __atomic_fetch_and, order)                                  \
  __HERALD_BITWISE(Xor32Orig##barrier, __atomic_fetch_xor, order)                                  \
  __HERALD_SWAP(32##barrier, int32_t, order)                                                       \
  __HERALD_SWAP(64##barrier, int64_t, order)                                                       \
  __HERALD_SWAP(Int##barrier, int, order)                                                          \
  __HERALD_SWAP(Long##barrier, long, order)                                                        \
  __HERALD_SWAP(Ptr##barrier, void *, order)                                                       \
  __HERALD_BIT(barrier, order)

__HERALD_OPERATIONS(, __ATOMIC_RELAXED)
__HERALD_OPERATIONS(Barrier, __ATOMIC_SEQ_CST)

static __inline__ void OSMemoryBarrier(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

#define OS_ATOMIC_QUEUE_INIT {NULL, 0}

/* clang-format on */

/* A waiter for one of these locks sleeps. Any thread may unlock it. */
typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

/* A stack of items, each of which has room for a link. */
typedef volatile struct {
  void *opaque1;
  OSSpinLock opaque2;
} OSQueueHead;

__BEGIN_DECLS

void OSSpinLockLock(volatile OSSpinLock *lock);
bool OSSpinLockTry(volatile OSSpinLock *lock);
void OSSpinLockUnlock(volatile OSSpinLock *lock);

void OSAtomicEnqueue(OSQueueHead *stack, void *item, size_t linkOffset);
/* Takes the newest item, or returns NULL. */
void *OSAtomicDequeue(OSQueueHead *stack, size_t linkOffset);

__END_DECLS

#endif
