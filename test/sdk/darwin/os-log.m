// os_log formats objects and Darwin's tags, hides what is private, and obeys its settings.
// RUN: %build_with_foundation
// RUN: %run %t 2>&1 | sed -E 's/^[0-9: .-]+ [^ ]+\[[0-9:]+\] //' | %check
// RUN: env OS_ACTIVITY_MODE=debug OS_ACTIVITY_DT_MODE=YES %run %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ALL
// RUN: env OS_ACTIVITY_MODE=disable %run %t 2>&1 | count 0

#import <Foundation/Foundation.h>
#include <assert.h>
#include <os/log.h>

static os_log_t standard = OS_LOG_DEFAULT;

int main(void) {
  __weak os_log_t weak;
  @autoreleasepool {
    weak = @[ os_log_create("org.example", "net"), standard ][0];
  }
  os_log_t log = os_log_create("org.example", "net");
  assert(log == weak && log != os_log_create("org.example", "disk"));

  // CHECK: notice: [org.example:net] é 42 (null) text <private> <private> <private> 7
  // ALL: notice: [org.example:net] é 42 (null) text secret word 1.5 7
  os_log(log, "%{public}@ %{public}@ %{public}@ %{public}s %@ %s %{private}.1f %d", @"é", @42,
         (id)nil, "text", @"secret", "word", 1.5, 7);
  // CHECK: error: [003] [ab  ] -9000000000 ff 2.50 c 100%
  os_log_error(standard, "[%03d] [%{public}-*.*s] %lld %zx %.2Lf %c 100%%", 3, 4, 2, "abc",
               -9000000000LL, (size_t)255, 2.5L, 'c');
  // CHECK: fault: true NO [2: No such file or directory] 61626364-6566-6768-696A-6B6C6D6E6F70
  os_log_fault(standard, "%{bool}d %{BOOL}d %{errno}d %{public, uuid_t}.16P", 1, NO, ENOENT,
               "abcdefghijklmnop");

  os_log_info(standard, "more"); // ALL: info: more
  os_log_debug(standard, "most"); // ALL: debug: most
  os_log_error(OS_LOG_DISABLED, "%d", (abort(), 0));
}
