// For a target whose parser asks the process's dialect.

#pragma once

#include "abi/apple/format.h"
#include "abi/gcc/dialect.h"
#include "abi/gnustep/dialect.h"

// Runs the check on the text in a process of each dialect.
static void checkInEachDialect(void (*check)(const char *), const char *text) {
  using namespace herald;
  for (const Dialect *dialect : {&apple::dialect(), &gnustep::dialect(), &gcc::dialect()}) {
    dialectOfProcess = dialect;
    check(text);
  }
}
