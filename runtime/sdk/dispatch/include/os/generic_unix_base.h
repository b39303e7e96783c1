/* What libdispatch's headers need of the system. It stands in for libdispatch's file of this name,
 * which hides that queues are objects, and defines major(), minor() and an unsafe MIN() and MAX().
 */
#ifndef HERALD_OS_GENERIC_UNIX_BASE_H
#define HERALD_OS_GENERIC_UNIX_BASE_H

#include <sys/cdefs.h>

/* Darwin's headers are not on the path of Foundation's own build, nor of every C program. */
#if __has_include(<os/base.h>)
#include <os/availability.h>
#include <os/base.h>
#endif
#ifndef API_AVAILABLE
#define API_AVAILABLE(...)
#endif
#ifndef API_DEPRECATED
#define API_DEPRECATED(...)
#endif
#ifndef API_DEPRECATED_WITH_REPLACEMENT
#define API_DEPRECATED_WITH_REPLACEMENT(...)
#endif
#ifndef OS_EXPORT
#define OS_EXPORT extern
#endif
#ifndef OS_SWIFT_UNAVAILABLE
#define OS_SWIFT_UNAVAILABLE(message)
#endif
#ifndef OS_WARN_RESULT
#define OS_WARN_RESULT
#endif

/* A Mac opens a file so when it is only to be watched by a source. */
#ifndef O_EVTONLY
#define O_EVTONLY O_RDONLY
#endif

#ifndef OS_OBJECT_HAVE_OBJC_SUPPORT
#ifdef __OBJC__
#define OS_OBJECT_HAVE_OBJC_SUPPORT 1
#else
#define OS_OBJECT_HAVE_OBJC_SUPPORT 0
#endif
#endif

#endif
