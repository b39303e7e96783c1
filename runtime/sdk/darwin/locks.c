// os_unfair_lock and OSSpinLock, which are both one futex word.
//
// The word is zero while the lock is free. Otherwise it holds the owner's number, and `hasWaiters`
// if a thread may be asleep on it. Taking the lock acquires, and pairs with the release in
// unlock().

#include <errno.h>
#include <libkern/OSAtomic.h>
#include <linux/futex.h>
#include <os/lock.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static const uint32_t hasWaiters = 1u << 31;
// The owner of every spin lock, since those are not tied to a thread.
static const uint32_t anyThread = 1;

// ThreadSanitizer cannot see into this library, so a program that has it is told of each handover.
__attribute__((weak)) void __tsan_acquire(void *address);
__attribute__((weak)) void __tsan_release(void *address);

// Unlike the kernel's number for a thread, this one lets a child of fork unlock what it inherited.
static uint32_t thisThread(void) {
  static uint32_t lastNumber;
  static _Thread_local uint32_t number __attribute__((tls_model("initial-exec")));
  while (!number)
    number = __atomic_add_fetch(&lastNumber, 1, __ATOMIC_RELAXED) & ~hasWaiters;
  return number;
}

static void futex(uint32_t *word, int operation, uint32_t value) {
  int savedError = errno;
  syscall(SYS_futex, word, operation, value, NULL);
  errno = savedError;
}

static bool tryLock(uint32_t *word, uint32_t owner) {
  uint32_t expected = 0;
  if (!__atomic_compare_exchange_n(word, &expected, owner, false, __ATOMIC_ACQUIRE,
                                   __ATOMIC_RELAXED))
    return false;
  if (__tsan_acquire)
    __tsan_acquire(word);
  return true;
}

static void waitAndLock(uint32_t *word, uint32_t owner) {
  // A thread that has waited cannot know whether others still do, so it assumes that they do.
  while (!tryLock(word, owner | hasWaiters)) {
    uint32_t seen = __atomic_load_n(word, __ATOMIC_RELAXED);
    if (seen && __atomic_compare_exchange_n(word, &seen, seen | hasWaiters, false, __ATOMIC_RELAXED,
                                            __ATOMIC_RELAXED))
      futex(word, FUTEX_WAIT_PRIVATE, seen | hasWaiters);
  }
}

static void unlock(uint32_t *word) {
  if (__tsan_release)
    __tsan_release(word);
  if (__atomic_exchange_n(word, 0, __ATOMIC_RELEASE) & hasWaiters)
    futex(word, FUTEX_WAKE_PRIVATE, 1);
}

static void requireOwnership(const os_unfair_lock *lock, bool wanted, const char *function) {
  uint32_t owner = __atomic_load_n(&lock->_os_unfair_lock_opaque, __ATOMIC_RELAXED) & ~hasWaiters;
  if ((owner == thisThread()) == wanted)
    return;
  fprintf(stderr, "%s: this thread %s the lock at %p. Lock and unlock in pairs, on one thread.\n",
          function, wanted ? "does not hold" : "already holds", lock);
  abort();
}

void os_unfair_lock_lock(os_unfair_lock_t lock) {
  if (tryLock(&lock->_os_unfair_lock_opaque, thisThread()))
    return;
  requireOwnership(lock, false, __func__);
  waitAndLock(&lock->_os_unfair_lock_opaque, thisThread());
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
  return tryLock(&lock->_os_unfair_lock_opaque, thisThread());
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
  requireOwnership(lock, true, __func__);
  unlock(&lock->_os_unfair_lock_opaque);
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) {
  requireOwnership(lock, true, __func__);
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) {
  requireOwnership(lock, false, __func__);
}

bool OSSpinLockTry(volatile OSSpinLock *lock) { return tryLock((uint32_t *)lock, anyThread); }

void OSSpinLockLock(volatile OSSpinLock *lock) {
  if (!tryLock((uint32_t *)lock, anyThread))
    waitAndLock((uint32_t *)lock, anyThread);
}

void OSSpinLockUnlock(volatile OSSpinLock *lock) { unlock((uint32_t *)lock); }

static void **linkOf(void *item, size_t offset) { return (void **)((char *)item + offset); }

void OSAtomicEnqueue(OSQueueHead *stack, void *item, size_t linkOffset) {
  OSSpinLockLock(&stack->opaque2);
  *linkOf(item, linkOffset) = stack->opaque1;
  stack->opaque1 = item;
  OSSpinLockUnlock(&stack->opaque2);
}

void *OSAtomicDequeue(OSQueueHead *stack, size_t linkOffset) {
  OSSpinLockLock(&stack->opaque2);
  void *item = stack->opaque1;
  if (item)
    stack->opaque1 = *linkOf(item, linkOffset);
  OSSpinLockUnlock(&stack->opaque2);
  return item;
}
