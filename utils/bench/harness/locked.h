// Counts the locked instructions that this thread runs, by stepping through its code. Their cost
// differs so much between processors that the count says more than one machine's time.

#ifndef BENCH_LOCKED_H
#define BENCH_LOCKED_H

void startCountingLocked(void);
long stopCountingLocked(void);

#endif
