#ifndef BENCH_RANDOM_H
#define BENCH_RANDOM_H

// The same sequence in every process, so that all runtimes get the same work.
static inline unsigned nextRandom(unsigned long *state) {
  *state = *state * 6364136223846793005UL + 1442695040888963407UL;
  return *state >> 33;
}

#endif
