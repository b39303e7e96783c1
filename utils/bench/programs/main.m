// Runs a program on the main thread, or with any argument on a second one.

#include "program.h"

#include <pthread.h>

static void *runInPool(void *unused) {
  @autoreleasepool {
    runProgram();
  }
  return NULL;
}

int main(int argc, char **argv) {
  pthread_t thread;
  if (argc == 1)
    runInPool(NULL);
  else
    CHECK(pthread_create(&thread, NULL, runInPool, NULL) == 0 && pthread_join(thread, NULL) == 0);
  return 0;
}
