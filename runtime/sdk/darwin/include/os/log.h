/* Darwin's logging. Each message is one write to standard error.

   A format is printf's, with %@ for an object, and %{bool}d, %{BOOL}d, %{errno}d and %{uuid_t}.16P.
   As on a Mac, strings and objects show as <private> unless they are marked, as in %{public}s, and
   numbers show unless they are marked %{private}d.

   OS_ACTIVITY_MODE=info or debug turns those levels on, and `disable` turns logging off. Setting
   OS_ACTIVITY_DT_MODE, as Xcode does, shows what is private. */
#ifndef HERALD_OS_LOG_H
#define HERALD_OS_LOG_H
#pragma clang system_header

#include <Availability.h>
#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>

/* A log is an object that lives as long as the program. */
#ifdef __OBJC__
#include <objc/NSObject.h>
@protocol OS_os_log <NSObject>
@end
typedef NSObject<OS_os_log> *os_log_t;
#else
typedef struct os_log_s *os_log_t;
#endif

#if __has_feature(objc_arc)
#define OS_LOG_DEFAULT ((__bridge os_log_t) & _os_log_default)
#define OS_LOG_DISABLED ((__bridge os_log_t) & _os_log_disabled)
#else
#define OS_LOG_DEFAULT ((os_log_t) & _os_log_default)
#define OS_LOG_DISABLED ((os_log_t) & _os_log_disabled)
#endif

typedef enum os_log_type : uint8_t {
  OS_LOG_TYPE_DEFAULT = 0x00,
  OS_LOG_TYPE_INFO = 0x01,
  OS_LOG_TYPE_DEBUG = 0x02,
  OS_LOG_TYPE_ERROR = 0x10,
  OS_LOG_TYPE_FAULT = 0x11
} os_log_type_t;

__BEGIN_DECLS

extern struct os_log_s _os_log_default, _os_log_disabled;

/* The one log with these names. */
os_log_t os_log_create(const char *subsystem, const char *category);
bool os_log_type_enabled(os_log_t log, os_log_type_t type);
void _os_log_write(os_log_t log, os_log_type_t type, const char *format, ...)
    __attribute__((__format__(os_log, 3, 4)));

__END_DECLS

/* The values are not computed if the message would not be shown. */
#define os_log_with_type(log, type, ...)                                                           \
  __extension__({                                                                                  \
    os_log_t _os_log = (log);                                                                      \
    os_log_type_t _os_log_type = (type);                                                           \
    if (os_log_type_enabled(_os_log, _os_log_type))                                                \
      _os_log_write(_os_log, _os_log_type, __VA_ARGS__);                                           \
  })

#define os_log(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEFAULT, __VA_ARGS__)
#define os_log_info(log, ...) os_log_with_type(log, OS_LOG_TYPE_INFO, __VA_ARGS__)
#define os_log_debug(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEBUG, __VA_ARGS__)
#define os_log_error(log, ...) os_log_with_type(log, OS_LOG_TYPE_ERROR, __VA_ARGS__)
#define os_log_fault(log, ...) os_log_with_type(log, OS_LOG_TYPE_FAULT, __VA_ARGS__)
#define os_log_info_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_INFO)
#define os_log_debug_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_DEBUG)

#endif
