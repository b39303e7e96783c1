// What a running thread holds is no leak, and a thread that has ended hides none. The child of a
// fork answers only for its own objects.
// RUN: %build && %herald run --leaks %program 2>&1 | FileCheck %s

// CHECK: LEAKS: 0 objects leaked, of 0 alive at exit
// CHECK: LEAKS: 1 object leaked, of 2 alive at exit
// CHECK-NEXT: LEAKS: 1 Lost, allocated at:
// CHECK: lose in

#include "test.h"

#include <semaphore.h>
#include <sys/wait.h>

@interface Lost : TestRoot
@end
@implementation Lost
@end

static sem_t isHolding;

static void *lose(void *unused) {
  [Lost new];
  return NULL;
}

static void *hold(void *unused) {
  id object = [TestRoot new];
  sem_post(&isHolding);
  while (pause())
    [object init];
  return NULL;
}

int main(void) {
  pthread_t holder, loser;
  sem_init(&isHolding, 0, 0);
  pthread_create(&holder, NULL, hold, NULL);
  sem_wait(&isHolding);
  pthread_create(&loser, NULL, lose, NULL);
  pthread_join(loser, NULL);
  if (fork() == 0)
    exit(0);
  wait(NULL);
}
