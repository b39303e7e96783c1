// Darwin's clocks, on Linux's.

#include <QuartzCore/CABase.h>
#include <mach/mach.h>
#include <time.h>

uint64_t clock_gettime_nsec_np(clockid_t clock) {
  struct timespec now;
  return clock_gettime(clock, &now) == 0 ? now.tv_sec * NSEC_PER_SEC + now.tv_nsec : 0;
}

uint64_t mach_absolute_time(void) { return clock_gettime_nsec_np(CLOCK_MONOTONIC); }

CFTimeInterval CACurrentMediaTime(void) { return mach_absolute_time() / 1e9; }

uint64_t mach_approximate_time(void) { return clock_gettime_nsec_np(CLOCK_MONOTONIC_COARSE); }

uint64_t mach_continuous_time(void) { return clock_gettime_nsec_np(CLOCK_BOOTTIME); }

kern_return_t mach_timebase_info(mach_timebase_info_t fraction) {
  *fraction = (mach_timebase_info_data_t){.numer = 1, .denom = 1};
  return KERN_SUCCESS;
}

kern_return_t mach_wait_until(uint64_t deadline) {
  struct timespec end = {deadline / NSEC_PER_SEC, deadline % NSEC_PER_SEC};
  return clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, NULL) ? KERN_ABORTED : KERN_SUCCESS;
}

// A clock's port is Linux's number for it plus one, since no port is zero.
kern_return_t host_get_clock_service(host_t host, clock_id_t which, clock_serv_t *clock) {
  if (which != SYSTEM_CLOCK && which != CALENDAR_CLOCK)
    return KERN_INVALID_ARGUMENT;
  *clock = (which == SYSTEM_CLOCK ? CLOCK_MONOTONIC : CLOCK_REALTIME) + 1;
  return KERN_SUCCESS;
}

kern_return_t clock_get_time(clock_serv_t clock, mach_timespec_t *time) {
  struct timespec now;
  if (clock_gettime(clock - 1, &now) != 0)
    return KERN_INVALID_ARGUMENT;
  *time = (mach_timespec_t){now.tv_sec, now.tv_nsec};
  return KERN_SUCCESS;
}
