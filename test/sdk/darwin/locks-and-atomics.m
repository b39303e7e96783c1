// Darwin's locks exclude other threads and report misuse, and its atomic operations give the values
// that they do on a Mac.
// RUN: %build_with_foundation && %run %t | %check
// RUN: %aborts %t twice | FileCheck %s --check-prefix=TWICE
// RUN: %aborts %t unowned | FileCheck %s --check-prefix=UNOWNED
// TWICE: os_unfair_lock_lock: this thread already holds the lock
// UNOWNED: os_unfair_lock_unlock: this thread does not hold the lock

#include <assert.h>
#include <libkern/OSAtomic.h>
#include <os/lock.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spinLock = OS_SPINLOCK_INIT;
static int locked, spinLocked;
static int64_t atomic;

static void incrementSlowly(volatile int *count) {
  int old = *count;
  if (old % 500 == 0)
    usleep(100);
  *count = old + 1;
}

static void *count(void *unused) {
  for (int i = 0; i < 5000; i++) {
    os_unfair_lock_lock(&lock);
    incrementSlowly(&locked);
    os_unfair_lock_unlock(&lock);
    OSSpinLockLock(&spinLock);
    incrementSlowly(&spinLocked);
    OSSpinLockUnlock(&spinLock);
    OSAtomicIncrement64(&atomic);
  }
  return NULL;
}

int main(int argc, char **argv) {
  if (argc > 1 && argv[1][0] == 'u')
    os_unfair_lock_unlock(&lock);
  assert(os_unfair_lock_trylock(&lock) && !os_unfair_lock_trylock(&lock));
  if (argc > 1)
    os_unfair_lock_lock(&lock);
  // Handlers for fork lock in the parent, and unlock in both processes.
  pid_t child = fork();
  os_unfair_lock_unlock(&lock);
  if (child == 0)
    _exit(0);
  int status;
  assert(waitpid(child, &status, 0) == child && status == 0);

  pthread_t threads[4];
  for (int i = 0; i < 4; i++)
    pthread_create(&threads[i], NULL, count, NULL);
  for (int i = 0; i < 4; i++)
    pthread_join(threads[i], NULL);
  printf("%d %d %ld\n", locked, spinLocked, atomic); // CHECK: 20000 20000 20000

  int32_t number = 1;
  assert(OSAtomicAdd32(4, &number) == 5 && OSAtomicDecrement32Barrier(&number) == 4);
  assert(!OSAtomicCompareAndSwap32(5, 9, &number) &&
         OSAtomicCompareAndSwap32Barrier(4, 9, &number));
  uint32_t bits = 1;
  assert(OSAtomicOr32Orig(6, &bits) == 1 && OSAtomicAnd32Barrier(3, &bits) == 3);
  uint8_t bytes[2] = {0};
  assert(!OSAtomicTestAndSet(9, bytes) && bytes[1] == 0x40 && OSAtomicTestAndClear(9, bytes));

  struct Item {
    int value;
    void *link;
  } first, second;
  OSQueueHead stack = OS_ATOMIC_QUEUE_INIT;
  size_t link = offsetof(struct Item, link);
  OSAtomicEnqueue(&stack, &first, link);
  OSAtomicEnqueue(&stack, &second, link);
  assert(OSAtomicDequeue(&stack, link) == &second && OSAtomicDequeue(&stack, link) == &first);
  assert(!OSAtomicDequeue(&stack, link));
}
