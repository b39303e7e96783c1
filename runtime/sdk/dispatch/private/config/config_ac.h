// What libdispatch's own CMake project would find out about Debian.

#define _GNU_SOURCE 1
#define DISPATCH_USE_INTERNAL_WORKQUEUE 1
#define DISPATCH_USE_THREAD_LOCAL_STORAGE 1
#define HAVE_CLOCK_MONOTONIC_COARSE 1
#define HAVE_DECL_CLOCK_MONOTONIC 1
#define HAVE_DECL_CLOCK_REALTIME 1
#define HAVE_DECL_PROGRAM_INVOCATION_SHORT_NAME 1
#define HAVE_FCNTL_H 1
#define HAVE_OBJC 1
#define HAVE_POSIX_FADVISE 1
#define HAVE_STRLCPY __GLIBC_PREREQ(2, 38)
#define HAVE_SYSCONF 1
#define USE_POSIX_SEM 1

// In this layout data is counted like the other objects, so it needs their superclass.
#define DISPATCH_DATA_DECL(name) DISPATCH_DECL(name)

#include "herald.h"
