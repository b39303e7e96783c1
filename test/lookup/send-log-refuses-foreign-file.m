// The send log is not written into another user's file, and the program goes on without it.
// REQUIRES: root
// RUN: %build && %run %t | %check

#include "test.h"

#include <fcntl.h>
#include <sys/stat.h>

int main(void) {
  char path[64];
  snprintf(path, sizeof path, "/tmp/msgSends-%d", getpid());
  unlink(path);
  int file = open(path, O_CREAT | O_EXCL | O_WRONLY, 0600);
  show("given away", fchown(file, 65534, 65534) == 0); // CHECK: given away: 1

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
}
