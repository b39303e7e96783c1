// os_log's logs and levels.

#include "log.h"
#include <errno.h>
#include <os/lock.h>
#include <os/log.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct os_log_s {
  void *isa;
  // "subsystem:category", or NULL.
  char *topic;
  struct os_log_s *next;
};

// The class of those structures, which are never freed.
@interface OS_os_log : NSObject <OS_os_log>
@end

@implementation OS_os_log
- (instancetype)retain {
  return self;
}
- (oneway void)release {
}
@end

extern char logClass __asm__("OBJC_CLASS_$_OS_os_log");
struct os_log_s _os_log_default = {&logClass}, _os_log_disabled = {&logClass};

os_log_t os_log_create(const char *subsystem, const char *category) {
  static os_unfair_lock lock;
  static struct os_log_s *logs;
  char *topic;
  if (asprintf(&topic, "%s:%s", subsystem, category) < 0)
    return OS_LOG_DEFAULT;
  os_unfair_lock_lock(&lock);
  struct os_log_s *log = logs;
  while (log && strcmp(log->topic, topic) != 0)
    log = log->next;
  if (!log && (log = malloc(sizeof *log))) {
    *log = (struct os_log_s){&logClass, topic, logs};
    logs = log;
    topic = NULL;
  }
  os_unfair_lock_unlock(&lock);
  free(topic);
  return log ? (os_log_t)log : OS_LOG_DEFAULT;
}

static struct {
  bool isOff, showsInfo, showsDebug, showsPrivate;
} settings;

static void readSettings(void) {
  const char *mode = secure_getenv("OS_ACTIVITY_MODE") ?: "";
  settings.isOff = strcmp(mode, "disable") == 0;
  settings.showsDebug = strcmp(mode, "debug") == 0;
  settings.showsInfo = settings.showsDebug || strcmp(mode, "info") == 0;
  settings.showsPrivate = secure_getenv("OS_ACTIVITY_DT_MODE") != NULL;
}

bool os_log_type_enabled(os_log_t log, os_log_type_t type) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, readSettings);
  if (!log || log == OS_LOG_DISABLED || settings.isOff)
    return false;
  if (type == OS_LOG_TYPE_DEBUG)
    return settings.showsDebug;
  return type != OS_LOG_TYPE_INFO || settings.showsInfo;
}

static const char *nameOfLevel(os_log_type_t type) {
  switch (type) {
  case OS_LOG_TYPE_INFO:
    return "info";
  case OS_LOG_TYPE_DEBUG:
    return "debug";
  case OS_LOG_TYPE_ERROR:
    return "error";
  case OS_LOG_TYPE_FAULT:
    return "fault";
  default:
    return "notice";
  }
}

void _os_log_write(os_log_t log, os_log_type_t type, const char *format, ...) {
  int savedError = errno;
  char *message = NULL;
  size_t length;
  FILE *output = open_memstream(&message, &length);
  if (output) {
    va_list values;
    va_start(values, format);
    @autoreleasepool {
      errno = savedError;
      formatLogMessage(output, settings.showsPrivate, format, &values);
    }
    va_end(values);
    fclose(output);
  }
  writeLogLine(getprogname(), nameOfLevel(type), ((struct os_log_s *)log)->topic,
               message ?: format);
  free(message);
  errno = savedError;
}
