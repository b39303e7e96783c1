// Runs a command again and again for some time, and prints its least CPU time in nanoseconds and
// its peak memory in kilobytes. A child starts with its parent's peak, so the parent must be small.

#include "clock.h"

#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char **environ;

static long nanosecondsIn(struct timeval time) {
  return time.tv_sec * 1000000000L + time.tv_usec * 1000L;
}

int main(int argc, char **argv) {
  if (argc < 3) {
    fprintf(stderr, "usage: %s MILLISECONDS PROGRAM [ARGUMENT...]\n", argv[0]);
    return 2;
  }
  long deadline = nanosecondsOn(CLOCK_MONOTONIC) + atol(argv[1]) * 1000000, best = LONG_MAX;
  struct rusage usage;
  do {
    pid_t child;
    int status;
    if (posix_spawn(&child, argv[2], NULL, NULL, argv + 2, environ) != 0 ||
        wait4(child, &status, 0, &usage) != child) {
      fprintf(stderr, "cannot run %s\n", argv[2]);
      return 1;
    }
    if (WIFSIGNALED(status)) {
      fprintf(stderr, "%s\n", strsignal(WTERMSIG(status)));
      return 1;
    }
    if (WEXITSTATUS(status) != 0)
      return WEXITSTATUS(status);
    long elapsed = nanosecondsIn(usage.ru_utime) + nanosecondsIn(usage.ru_stime);
    best = elapsed < best ? elapsed : best;
  } while (nanosecondsOn(CLOCK_MONOTONIC) < deadline);
  printf("%ld %ld\n", best, usage.ru_maxrss);
  return 0;
}
