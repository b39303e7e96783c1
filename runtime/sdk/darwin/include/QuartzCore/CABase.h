/* Core Animation's clock. */
#ifndef HERALD_CABASE_H
#define HERALD_CABASE_H

#include <sys/cdefs.h>

typedef double CFTimeInterval;

__BEGIN_DECLS

/* mach_absolute_time, in seconds. */
CFTimeInterval CACurrentMediaTime(void);

__END_DECLS

#endif
