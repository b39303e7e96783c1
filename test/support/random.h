// Seeded random numbers, and a check that names the seed when it fails.

#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned long testSeed = 1;
static __thread uint64_t randomState;

/// Gives this thread one of the seed's sequences.
static inline void startRandom(unsigned long sequence) { randomState = testSeed << 16 | sequence; }

/// The seed is the program's first argument, if it has one.
static inline void takeSeed(int argc, char **argv) {
  if (argc > 1)
    testSeed = strtoul(argv[1], NULL, 0);
  printf("seed: %lu\n", testSeed);
  startRandom(0);
}

static inline long randomBelow(long limit) {
  randomState = randomState * 0x5851F42D4C957F2D + 0x14057B7EF767814F;
  return (randomState >> 32) * limit >> 32;
}

static inline void expectEqual(long actual, long expected, const char *text, int line) {
  if (actual == expected)
    return;
  fprintf(stderr, "seed %lu, line %d: %s is %ld, not %ld\n", testSeed, line, text, actual,
          expected);
  abort();
}

#define EXPECT(actual, expected) expectEqual((long)(actual), (long)(expected), #actual, __LINE__)
