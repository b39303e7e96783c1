/* Adds Darwin's clocks to glibc's. */
#pragma clang system_header
#include_next <time.h>

#if defined(__USE_MISC) && !defined(HERALD_TIME_H)
#define HERALD_TIME_H

/* These count as mach_absolute_time does. */
#define CLOCK_UPTIME_RAW CLOCK_MONOTONIC
#define CLOCK_UPTIME_RAW_APPROX CLOCK_MONOTONIC_COARSE
#define CLOCK_MONOTONIC_RAW_APPROX CLOCK_MONOTONIC_RAW

__BEGIN_DECLS

/* A clock's time in nanoseconds, or 0 with errno set. */
__uint64_t clock_gettime_nsec_np(clockid_t __clock);

#if !defined(__USE_XOPEN)
char *strptime(const char *__text, const char *__format, struct tm *__time) __THROW;
#endif

__END_DECLS

#endif
