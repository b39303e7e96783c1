// What a workload needs: a timed loop, checks, and barriers against the optimizer.
//
// A workload sets up its objects, runs one REPEAT loop, and checks what the loop did. With two
// threads, each runs the whole workload on objects of its own.

#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "check.h"
#include "random.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Bench {
  long size;       // How many classes, objects or keys to use; the workload says which.
  long operations; // In one repetition. 1 unless the workload sets it before its loop.
  long limit;      // If set, the most repetitions to run: for work that a process can do only once.
  long done;       // Repetitions so far.
  int thread;
} Bench;

typedef void Workload(Bench *bench);

void registerWorkload(const char *name, Workload *workload);

#define WORKLOAD(name)                                                                             \
  static void name(Bench *bench);                                                                  \
  __attribute__((constructor)) static void name##Register(void) { registerWorkload(#name, name); } \
  static void name(Bench *bench)

// Ends a timed sample and begins the next. Returns its number of repetitions, or 0 after the last.
long nextSample(Bench *bench);

#define REPEAT                                                                                     \
  for (long left; (left = nextSample(bench)) != 0;)                                                \
    for (; left != 0; left--)

// Leave part of a repetition out of the time. For workloads that run on one thread.
void pauseClock(void);
void resumeClock(void);

// Times the loop by the CPU time of all the process's threads, and not by the wall clock.
void countProcessTime(void);

// Ends the process because this runtime lacks the feature, which is not a failure.
__attribute__((noreturn)) void unavailable(void);

// Fails if the heap grew during the loop: never freeing would be a cheap way to be fast.
void checkNothingLeaked(void);

// Zeroed memory that lives as long as the process.
void *allocateArray(long count, size_t size);

// The compiler must take the variable's value as new, so it can neither hoist nor fold its uses.
#define OPAQUE(variable) __asm__ volatile("" : "+r"(variable))
// The compiler must take the memory as read and written here.
#define ESCAPE(pointer) __asm__ volatile("" : : "r"(pointer) : "memory")

// The program's main(), which may be in another image than the workloads.
int runWorkload(int argc, char **argv);

#ifdef __cplusplus
}
#endif

#endif
