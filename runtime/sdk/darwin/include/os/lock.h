/* A lock of four bytes, which needs no setting up. Its waiters sleep, in no particular order. */
#ifndef HERALD_OS_LOCK_H
#define HERALD_OS_LOCK_H
#pragma clang system_header

#include <Availability.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/cdefs.h>

typedef struct os_unfair_lock_s {
  uint32_t _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#ifdef __cplusplus
#define OS_UNFAIR_LOCK_INIT (os_unfair_lock())
#else
#define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})
#endif

__BEGIN_DECLS

/* Ends the program if the calling thread holds the lock already. */
void os_unfair_lock_lock(os_unfair_lock_t lock);
bool os_unfair_lock_trylock(os_unfair_lock_t lock);
/* Ends the program unless the calling thread holds the lock. */
void os_unfair_lock_unlock(os_unfair_lock_t lock);

/* These end the program if the calling thread does not, or does, hold the lock. */
void os_unfair_lock_assert_owner(const os_unfair_lock *lock);
void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock);

__END_DECLS

#endif
