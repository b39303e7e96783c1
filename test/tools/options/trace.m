// --trace logs every message, cached or not, with its class, selector, receiver and thread.
// RUN: %build && %herald run %program 2>&1 | count 0
// RUN: %herald run --trace %program 2>&1 | grep Bell > %t.log && %check < %t.log
// RUN: grep -o 'thread [0-9]*' %t.log | sort -u | count 2
// RUN: %herald run '--trace=-[Bell r?n*]' %program 2>&1 | FileCheck %s --check-prefix=WILDCARD \
// RUN:   --implicit-check-not=TRACE
// RUN: %herald run --trace=ell\ mu %program 2>&1 | FileCheck %s --check-prefix=PART \
// RUN:   --implicit-check-not=TRACE

#include "test.h"

@interface Bell : TestRoot
@end

@implementation Bell
- (long)ring:(long)times {
  return times + 1;
}
- (Large)mute {
  return (Large){{1, 2, 3, 4, 5, 6}};
}
@end

static void *muteBell(void *bell) { return (void *)[(Bell *)bell mute].word[5]; }

// The status says whether arguments and results came through.
int main(void) {
  Bell *bell = class_createInstance([Bell class], 0);
  // CHECK: {{.*}}: TRACE: thread [[#MAIN:]] +[Bell class] <Bell 0x{{.*}}>

  long rings = 0;
  for (int i = 0; i < 3; i++)
    rings = [bell ring:rings];
  // CHECK-COUNT-3: {{.*}}: TRACE: thread [[#MAIN]] -[Bell ring:] <Bell 0x{{.*}}>
  // WILDCARD-COUNT-3: TRACE: thread {{[0-9]+}} -[Bell ring:]

  pthread_t thread;
  void *word;
  pthread_create(&thread, NULL, muteBell, bell);
  pthread_join(thread, &word);
  // CHECK: {{.*}}: TRACE: thread [[#]] -[Bell mute] <Bell 0x{{.*}}>
  // PART: TRACE: thread {{[0-9]+}} -[Bell mute]
  return rings != 3 || word != (void *)6;
}
