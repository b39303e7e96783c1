// The form of a line in the log.

#include "log.h"
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

void writeLogLine(const char *sender, const char *level, const char *topic, const char *message) {
  struct timespec now;
  struct tm fields;
  char date[32];
  clock_gettime(CLOCK_REALTIME, &now);
  strftime(date, sizeof date, "%F %T", localtime_r(&now.tv_sec, &fields));
  fprintf(stderr, "%s.%03ld %s[%d:%d] %s: %s%s%s%s\n", date, now.tv_nsec / 1000000, sender,
          getpid(), gettid(), level, topic ? "[" : "", topic ? topic : "", topic ? "] " : "",
          message);
}
