// pthread_exit and cancellation run @finally, drop @synchronized locks, and pass @catch (id) by.
// For GCC's ABI clang compiles @finally and @synchronized as @catch (id), so that no runtime can
// tell them apart. gcc/compiled-by-gcc.test has GCC's own code, which can.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check
// glibc ends threads with libgcc's unwinder, so that must come before the one that libc++ brings.
// Plain C++ crashes without this too.
// RUN: %if libc++ && O2 %{ %build -Wl,--no-as-needed -lgcc_s -lc++ -lc++abi && %run %t | %check %}

#include "test.h"

static _Atomic int waiting;
static id lock;

static void exitThread(void) { pthread_exit(&lock); }

static void awaitCancellation(void) {
  waiting = 1;
  for (;;) {
    pthread_testcancel();
    sched_yield();
  }
}

// Called through a pointer, so that the compiler must assume that it unwinds.
static void (*volatile leave)(void);

static void endThread(void (^body)(void)) {
  waiting = 0;
  pthread_t thread = startThread(body);
  if (leave == awaitCancellation) {
    WAIT_UNTIL(waiting);
    pthread_cancel(thread);
  }
  void *result = joinThread(thread);
  @synchronized(lock) {
    puts(result == PTHREAD_CANCELED ? "cancelled" : result == &lock ? "exited" : "returned");
  }
}

static void holdingLock(void) {
  @try {
    @synchronized(lock) {
      leave();
    }
  } @catch (id thrown) {
    printf("caught, ");
  }
}

static void insideFinally(void) {
  @try {
    @try {
      leave();
    } @finally {
      printf("inner, ");
    }
  } @finally {
    printf("outer, ");
  }
}

int main(void) {
  lock = [TestRoot new];
  leave = awaitCancellation;
  endThread(^{
    holdingLock();
  }); // CHECK: cancelled
  endThread(^{
    insideFinally();
  }); // CHECK: inner, outer, cancelled

  leave = exitThread;
  endThread(^{
    holdingLock();
  }); // CHECK: exited
  endThread(^{
    insideFinally();
  }); // CHECK: inner, outer, exited
  endThread(^{
    @try {
      @throw lock;
    } @catch (id thrown) {
      leave();
    }
  });
  // CHECK: exited
}
