// A thread that forks inside +initialize finishes it in both processes.
// RUN: %build && %run %t | %check

#include "test.h"

#include <sys/wait.h>

static pid_t child;

@interface Forking : TestRoot
@end
@implementation Forking
+ (void)initialize {
  child = fork();
}
+ (long)value {
  return 5;
}
@end

int main(void) {
  long value = [Forking value] + [Forking value];
  if (child == 0)
    _exit(value);
  int status;
  waitpid(child, &status, 0);
  show("parent", value); // CHECK: parent: 10
  show("child", WEXITSTATUS(status)); // CHECK: child: 10
}
