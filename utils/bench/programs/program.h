// What the whole programs share. Each is ordinary ARC code on Foundation, does a fixed amount of
// work, and checks its result. None may be tuned to one runtime or one Foundation.

#ifndef BENCH_PROGRAM_H
#define BENCH_PROGRAM_H

#include "check.h"
#include "random.h"

#import <Foundation/Foundation.h>

// Each program defines this, and main() calls it inside a pool.
void runProgram(void);

#endif
