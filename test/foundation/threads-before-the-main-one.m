// Other threads may use NSThread before the main thread does. Their ends do not end the process.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

#import <pthread.h>
#import <semaphore.h>

static pthread_key_t key;
static sem_t ended;

// This runs only if the thread ends by itself, and not with the process.
static void noteEnd(void *unused) { sem_post(&ended); }

@interface Worker : NSObject
@end

@implementation Worker
+ (void)work {
  pthread_setspecific(key, &key);
}
@end

static void *startWorker(void *unused) {
  @autoreleasepool {
    printf("main: %d\n", [NSThread mainThread].isMainThread); // CHECK: main: 1
    [NSThread detachNewThreadSelector:@selector(work) toTarget:[Worker class] withObject:nil];
  }
  return NULL;
}

int main(void) {
  pthread_t thread;
  sem_init(&ended, 0, 0);
  pthread_key_create(&key, noteEnd);
  pthread_create(&thread, NULL, startWorker, NULL);
  pthread_join(thread, NULL);
  sem_wait(&ended);
  puts("still running"); // CHECK: still running
}
