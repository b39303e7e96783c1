// --profile ranks methods by their time, and not by their calls. It names their lines and callers,
// on any thread, and reports when it is asked to. The flame graph keeps odd names as text.
// RUN: %build -g && %herald run --profile %program 2>&1 | FileCheck %s
// RUN: llvm-strip %t && %herald run --flame-graph=%t.svg %program 2>&1 | FileCheck %s --check-prefix=STRIPPED
// RUN: python3 -c 'import sys, xml.etree.ElementTree as tree; \
// RUN:   print(*map(ascii, tree.parse(sys.argv[1]).getroot().itertext()), sep="\n")' %t.svg \
// RUN:   | FileCheck %s --check-prefix=GRAPH

// RUN: rm -f %t.*.svg && %herald run --flame-graph=%t.%%p.svg %program && ls %t.[0-9]*.svg

// The program that takes this one's place gets no signal.
// RUN: %herald run --profile %program sh -c 'n=0; while [ $n -lt 50000 ]; do n=$((n + 1)); done'

#include "test.h"

#include <signal.h>
#include <time.h>

static long milliseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static volatile long counter;

// Uses this much CPU time, however busy the machine is. A thread that reads its clock often may
// give up the CPU before each of the kernel's ticks, and so never be sampled.
#define SPIN(length)                                                                               \
  for (long end = milliseconds() + (length); milliseconds() < end;)                                \
    for (int step = 0; step < 10000000; ++step)                                                    \
  ++counter

@interface Mill : TestRoot
@end

@implementation Mill
- (void)often {
}
// CHECK: PROFILE: own total method
// CHECK-NEXT: PROFILE: {{.*}}% -[Mill grind] at profile.m:[[@LINE+3]]
// CHECK-NEXT: PROFILE: 100% from -[Mill work] at profile.m:[[@LINE+7]]
- (void)grind {
  SPIN(100);
}
- (void)work {
  for (int count = 0; count < 1000; ++count)
    [self often];
  [self grind];
  ++counter;
}
// CHECK-NOT: sift
// CHECK: PROFILE: own total method
// CHECK-NEXT: PROFILE: {{.*}}% -[Mill sift] at profile.m:[[@LINE+3]]
// CHECK: PROFILE: {{.*}}% -[Mill grind]
- (void)sift {
  SPIN(300);
}
@end

static void *sift(void *mill) {
  [(Mill *)mill sift];
  return NULL;
}

static void spin(id self, SEL sel) { SPIN(40); }

// STRIPPED: -[Mill grind] in profile.m.tmp
// STRIPPED-NEXT: from -[Mill work]
// GRAPH-DAG: -[Mill grind]: {{[0-9]+}} ms
// GRAPH-DAG: -[Mill sift]: {{[0-9]+}} ms
// GRAPH-DAG: -[Mill <b>&\xe9\ufffd]: {{[0-9]+}} ms
int main(int argc, char **argv) {
  if (argc > 1)
    return execvp(argv[1], argv + 1);
  Mill *mill = [Mill new];
  [mill work];
  raise(SIGPROF);

  pthread_t thread;
  pthread_create(&thread, NULL, sift, mill);
  pthread_join(thread, NULL);

  SEL odd = sel_registerName("<b>&\xc3\xa9\xff");
  class_addMethod([Mill class], odd, (IMP)spin, "v@:");
  sendLong(mill, odd);
}
