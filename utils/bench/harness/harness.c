// Runs one workload, and prints its best time per operation in nanoseconds and the memory that it
// added in kilobytes. In place of the time it can print the locked instructions per operation.

#define _GNU_SOURCE

#include "harness.h"
#include "clock.h"
#include "locked.h"

#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
  MaxWorkloads = 128,
  // Long enough to hide the clock's cost, and short enough to fit between other processes' slices.
  SampleNanoseconds = 500000,
  MinSamples = 3,
  CountedOperations = 10,
  // Room for tables and pool pages that a runtime keeps for reuse.
  HeapSlackBytes = 1 << 20,
  UnavailableStatus = 77,
};

static struct {
  const char *name;
  Workload *run;
} workloads[MaxWorkloads];
static int workloadCount;

static Workload *chosen;
static long size, threads, budget;
static bool countsLocked;
static clockid_t chosenClock = CLOCK_MONOTONIC;

static long nanosecondsNow(void) { return nanosecondsOn(chosenClock); }

void countProcessTime(void) { chosenClock = CLOCK_PROCESS_CPUTIME_ID; }

// Written by thread 0 alone, while the other thread waits.
static struct {
  long repetitions, samples, firstStart, start, pausedAt, paused;
  size_t heapAtStart;
  double best;
} timing = {.best = INFINITY};

void registerWorkload(const char *name, Workload *workload) {
  CHECK(workloadCount < MaxWorkloads);
  workloads[workloadCount].name = name;
  workloads[workloadCount++].run = workload;
}

void unavailable(void) { _exit(UnavailableStatus); }

void *allocateArray(long count, size_t elementSize) {
  void *array = calloc(count, elementSize);
  CHECK(array != NULL);
  return array;
}

static size_t heapInUse(void) {
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

void checkNothingLeaked(void) { CHECK(heapInUse() < timing.heapAtStart + HeapSlackBytes); }

void pauseClock(void) { timing.pausedAt = nanosecondsNow(); }

void resumeClock(void) { timing.paused += nanosecondsNow() - timing.pausedAt; }

// Spins, because waking from a sleep would take a good part of a sample.
static void meetOtherThread(void) {
  static atomic_long arrivals;
  long goal = (atomic_fetch_add(&arrivals, 1) / threads + 1) * threads;
  while (atomic_load(&arrivals) < goal)
    continue;
}

static void endSample(const Bench *bench) {
  long now = nanosecondsNow(), elapsed = now - timing.start;
  if (elapsed < SampleNanoseconds && bench->limit == 0) {
    timing.repetitions *= 2;
    return;
  }
  timing.samples++;
  double operations = (double)timing.repetitions * bench->operations;
  timing.best = fmin(timing.best, (elapsed - timing.paused) / operations);
  if (bench->done == bench->limit ||
      (timing.samples >= MinSamples && now - timing.firstStart >= budget))
    timing.repetitions = 0;
}

// The first sample fills the caches, and the second is counted.
static long nextCountedSample(Bench *bench) {
  long repetitions = (CountedOperations + bench->operations - 1) / bench->operations;
  if (bench->done == 2 * repetitions) {
    timing.best = (double)stopCountingLocked() / (repetitions * bench->operations);
    timing.samples++;
    return 0;
  }
  if (bench->done == repetitions) {
    timing.heapAtStart = heapInUse();
    startCountingLocked();
  }
  bench->done += repetitions;
  return repetitions;
}

// A sample lasts from before either thread starts until both have finished.
long nextSample(Bench *bench) {
  if (countsLocked)
    return nextCountedSample(bench);
  meetOtherThread();
  if (bench->thread == 0) {
    if (bench->done == 0) {
      timing.heapAtStart = heapInUse();
      timing.repetitions = 1;
      timing.firstStart = nanosecondsNow();
    } else {
      endSample(bench);
    }
    timing.paused = 0;
    timing.start = nanosecondsNow();
  }
  meetOtherThread();
  bench->done += timing.repetitions;
  return timing.repetitions;
}

static long statusKilobytes(const char *field) {
  FILE *status = fopen("/proc/self/status", "r");
  CHECK(status != NULL);
  long value = 0;
  for (char line[256]; fgets(line, sizeof line, status);)
    if (strncmp(line, field, strlen(field)) == 0)
      value = atol(line + strlen(field));
  fclose(status);
  return value;
}

// The scheduler may leave a new thread on its parent's core for longer than the whole run.
static void takeOwnCore(int thread) {
  cpu_set_t allowed, own;
  CHECK(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
  if (CPU_COUNT(&allowed) < threads)
    unavailable();
  // The first and the last are the least likely to be two halves of one core.
  int wanted = thread == 0 ? 0 : CPU_COUNT(&allowed) - 1;
  CPU_ZERO(&own);
  for (int cpu = 0; cpu < CPU_SETSIZE; cpu++)
    if (CPU_ISSET(cpu, &allowed) && wanted-- == 0)
      CPU_SET(cpu, &own);
  CHECK(sched_setaffinity(0, sizeof own, &own) == 0);
}

static void runOnThread(int thread) {
  if (threads > 1)
    takeOwnCore(thread);
  Bench bench = {.size = size, .operations = 1, .thread = thread};
  chosen(&bench);
}

// Even with no work it matters: there are shortcuts for a process that never had two threads.
static void *secondThread(void *unused) {
  if (threads == 2)
    runOnThread(1);
  return unused;
}

int runWorkload(int argc, char **argv) {
  if (argc == 5) {
    for (int i = 0; i < workloadCount; i++)
      if (strcmp(workloads[i].name, argv[1]) == 0)
        chosen = workloads[i].run;
    size = atol(argv[2]);
    threads = strcmp(argv[3], "idle") == 0 ? 1 : atol(argv[3]);
    countsLocked = strcmp(argv[4], "locked") == 0;
    budget = atol(argv[4]) * 1000000;
  }
  if (!chosen || size < 1 || threads < 1 || threads > 2) {
    fprintf(stderr, "usage: %s WORKLOAD SIZE 1|idle|2 MILLISECONDS|locked\n", argv[0]);
    return 2;
  }

  pthread_t thread;
  long memoryAtStart = statusKilobytes("VmRSS:");
  bool alone = strcmp(argv[3], "1") == 0;
  CHECK(alone || pthread_create(&thread, NULL, secondThread, NULL) == 0);
  runOnThread(0);
  CHECK(alone || pthread_join(thread, NULL) == 0);
  CHECK(timing.samples > 0);
  printf("%.4f %ld\n", timing.best, statusKilobytes("VmHWM:") - memoryAtStart);
  return 0;
}
