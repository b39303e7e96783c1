// The send log is not written through a link at its name, or into another user's file there, and
// the program goes on without it.
// RUN: %build
// RUN: %run %t symbolic | %check
// RUN: %run %t hard | %check
// RUN: %if root %{ %run %t foreign | %check %}

#include "test.h"

#include <sys/stat.h>

int main(int argc, char **argv) {
  char path[64], target[] = "/tmp/herald-test-XXXXXX";
  snprintf(path, sizeof path, "/tmp/msgSends-%d", getpid());
  unlink(path);
  int file = mkstemp(target);
  int failed = strcmp(argv[1], "foreign") == 0 ? fchown(file, 65534, 65534) || rename(target, path)
               : strcmp(argv[1], "hard") == 0  ? link(target, path)
                                               : symlink(target, path);
  show("planted", !failed); // CHECK: planted: 1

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
