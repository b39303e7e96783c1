/* Mach's clocks. Their unit is the nanosecond. */
#ifndef HERALD_MACH_TIME_H
#define HERALD_MACH_TIME_H

#include <mach/mach_types.h>

typedef struct mach_timebase_info {
  uint32_t numer;
  uint32_t denom;
} mach_timebase_info_data_t, *mach_timebase_info_t;

__BEGIN_DECLS

/* The time for which the machine has been awake. */
uint64_t mach_absolute_time(void);
/* The same, but cheaper, and up to a few milliseconds behind. */
uint64_t mach_approximate_time(void);
/* The time since the machine started, including any for which it slept. */
uint64_t mach_continuous_time(void);
/* Gives the fraction that turns those times into nanoseconds. */
kern_return_t mach_timebase_info(mach_timebase_info_t fraction);
/* Sleeps until mach_absolute_time reaches the deadline. A signal makes it return KERN_ABORTED. */
kern_return_t mach_wait_until(uint64_t deadline);

__END_DECLS

#endif
