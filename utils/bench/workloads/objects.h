// The objects that workloads count, lock and refer to.

#ifndef BENCH_OBJECTS_H
#define BENCH_OBJECTS_H

#include "root.h"

#include <objc/objc-arc.h>

// Overrides nothing, so a runtime may take every shortcut that it has.
@interface Plain : Root {
@public
  long value;
}
@end

// Counts its deaths, so that a workload can check when they happen.
@interface Mortal : Root
@end

// Of Mortals on this thread.
extern _Thread_local long deaths __attribute__((tls_model("initial-exec")));

#if !__has_feature(objc_arc)
id *makeMortals(long count);

// Checks that each Mortal is alive and has one owner left, by releasing it.
void checkLastReleases(id *mortals, long count);
#endif

#endif
