// A handler's first use of a class's name calls no malloc, if the message has been sent before.
// UNSUPPORTED: sanitizer
// RUN: %clang -fobjc-runtime=gcc %s %link -lobjc -Wl,-z,now -o %t && %run %t | %check

#include <objc/runtime.h>
#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t isInHandler, allocations, answer;

void *__libc_malloc(size_t size);
void *malloc(size_t size) {
  allocations += isInHandler;
  return __libc_malloc(size);
}

__attribute__((objc_root_class))
@interface Oracle {
  Class isa;
}
@end
@implementation Oracle
+ (int)answer {
  return 42;
}
@end

static void ask(int signal) {
  isInHandler = 1;
  answer = [Oracle answer];
  isInHandler = 0;
}

int main(void) {
  [objc_getClass("Oracle") answer];
  signal(SIGUSR1, ask);
  raise(SIGUSR1);
  printf("%d, with %d allocations\n", answer, allocations); // CHECK: 42, with 0 allocations
}
