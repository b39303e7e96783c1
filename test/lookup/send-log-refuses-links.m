// The send log is not written through a link at its name, and the program goes on without it.
// RUN: %build
// RUN: %run %t symbolic | %check
// RUN: %run %t hard | %check

#include "test.h"

#include <sys/stat.h>

int main(int argc, char **argv) {
  char path[64], target[] = "/tmp/herald-test-XXXXXX";
  snprintf(path, sizeof path, "/tmp/msgSends-%d", getpid());
  unlink(path);
  int file = mkstemp(target);
  show("linked", (strcmp(argv[1], "hard") ? symlink : link)(target, path) == 0); // CHECK: linked: 1

  Class cls = makeSubclass([TestRoot class]);
  addLongMethod(cls, @selector(value), returnTwo);
  id object = [cls new];
  instrumentObjcMessageSends(YES);
  show("value", sendLong(object, @selector(value))); // CHECK: value: 2
  instrumentObjcMessageSends(NO);

  struct stat status;
  fstat(file, &status);
  show("bytes written", status.st_size); // CHECK: bytes written: 0
  unlink(path);
  unlink(target);
}
