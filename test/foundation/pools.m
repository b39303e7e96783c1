// An NSAutoreleasePool can be emptied again and again, and be closed by any pool outside it.
// RUN: %build_with_foundation -fno-objc-arc && %run %t | %check

#import "mortal.h"
#import <pthread.h>

static void abandonPool(void) {
  [NSAutoreleasePool new];
  [newMortal(0) autorelease];
}

static void *abandonPoolInThread(void *unused) {
  abandonPool();
  return NULL;
}

int main(void) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  for (int round = 0; round < 2; ++round) {
    [newMortal(0) autorelease];
    abandonPool();
    [pool emptyPool];
    printf("alive: %d, current: %d\n", liveMortals, NSAutoreleasePool.currentPool == pool);
  }
  // CHECK-COUNT-2: alive: 0, current: 1

  @autoreleasepool {
    abandonPool();
  }
  printf("alive: %d\n", liveMortals); // CHECK: alive: 0
  [newMortal(0) autorelease];
  [pool drain];
  printf("alive: %d\n", liveMortals); // CHECK: alive: 0

  pthread_t thread;
  pthread_create(&thread, NULL, abandonPoolInThread, NULL);
  pthread_join(thread, NULL);
  printf("alive: %d\n", liveMortals); // CHECK: alive: 0
}
