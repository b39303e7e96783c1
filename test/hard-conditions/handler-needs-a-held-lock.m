// A signal handler that needs the model lock while its own thread holds it stops with a message.
// A sanitizer brings its own malloc.
// UNSUPPORTED: sanitizer
// RUN: %build -rdynamic && %aborts %t | FileCheck %s
// CHECK: objc[{{[0-9]+}}]: {{.*}}signal handler

#include "test.h"

#include <signal.h>

static volatile int raisesInMalloc;
static Class cls;
static char longName[1 << 16];

void *__libc_malloc(size_t size);
void *malloc(size_t size) {
  if (raisesInMalloc && size >= sizeof longName) {
    raisesInMalloc = 0;
    raise(SIGUSR1);
  }
  return __libc_malloc(size);
}

static void handle(int signal) { _objc_flush_caches(cls); }

int main(void) {
  cls = [TestRoot class];
  memset(longName, 'a', sizeof longName - 1);
  signal(SIGUSR1, handle);
  raisesInMalloc = 1;
  objc_allocateClassPair(cls, longName, 0);
}
