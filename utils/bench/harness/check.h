#ifndef BENCH_CHECK_H
#define BENCH_CHECK_H

#include <stdio.h>
#include <unistd.h>

__attribute__((noreturn, cold, noinline, unused)) static void failCheck(const char *file, int line,
                                                                        const char *condition) {
  fprintf(stderr, "%s:%d: wrong result: %s\n", file, line, condition);
  _exit(1);
}

#define CHECK(...)                                                                                 \
  (__builtin_expect(!(__VA_ARGS__), 0) ? failCheck(__FILE_NAME__, __LINE__, #__VA_ARGS__) : (void)0)

#endif
