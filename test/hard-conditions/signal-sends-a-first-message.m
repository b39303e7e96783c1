// A handler may send any message that an initialized class has a method for, even from an image that
// has never sent it. That calls no malloc, even to grow the cache, and waits for no lock.
// A sanitizer brings its own malloc.
// UNSUPPORTED: sanitizer
// RUN: %build_plugin -Wl,-z,now && for n in 1 2 3 4 5; do cp %t.so %t.$n.so; done
// RUN: %build -rdynamic -Wl,-z,now && %run %t %t.{1,2,3,4,5}.so | %check

#include "test.h"

#include <dlfcn.h>
#include <signal.h>

#define EACH(X) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10)
#define DECLARE(n) -(long)number##n;
#define DEFINE(n)                                                                                  \
  -(long)number##n {                                                                               \
    return n;                                                                                      \
  }
#define SEND(n) +[counter number##n]

@interface Counter : TestRoot
EACH(DECLARE)
@end

#ifdef PLUGIN
long sendFromPlugin(Counter *counter) { return 0 EACH(SEND); }
#else
@implementation Counter
EACH(DEFINE)
@end

static _Thread_local int isInHandler, stallsInMalloc;
static _Atomic int allocations, isStalled;
static Counter *counter;
static long (*volatile sendAll)(Counter *), sum;

void *__libc_malloc(size_t size);
void *malloc(size_t size) {
  allocations += isInHandler;
  if (stallsInMalloc && size > 4096) {
    stallsInMalloc = 0, isStalled = 1;
    WAIT_UNTIL(!isStalled);
  }
  return __libc_malloc(size);
}

static void handle(int signal) {
  isInHandler = 1;
  sum += sendAll(counter);
  isInHandler = 0;
}

// Runs the handler while another thread waits in malloc, with the lock that the work takes.
static void raiseDuring(void (^work)(const char *longName)) {
  static char name[1 << 20];
  memset(name, 'a', sizeof name - 1);
  pthread_t thread = startThread(^{
    stallsInMalloc = 1;
    work(name);
  });
  WAIT_UNTIL(isStalled);
  raise(SIGUSR1);
  isStalled = 0;
  joinThread(thread);
}

int main(int argc, char **argv) {
  counter = [Counter new];
  signal(SIGUSR1, handle);
  for (int i = 1; i < argc; i++) {
    sendAll = dlsym(openPlugin(argv[i]), "sendFromPlugin");
    if (i == 1)
      raiseDuring(^(const char *name) {
        sel_registerName(name);
      });
    if (i == 2)
      raiseDuring(^(const char *name) {
        objc_allocateClassPair([TestRoot class], name, 0);
      });
    raise(SIGUSR1);
  }
  show("sum", sum); // CHECK: sum: 385
  show("allocations", allocations); // CHECK: allocations: 0
}
#endif
