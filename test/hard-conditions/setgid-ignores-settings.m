// A program that gains privileges ignores the OBJC_* settings. Set-group-ID puts it in the same
// secure mode as set-user-ID, and leaves it able to read the build tree.
// REQUIRES: root
// UNSUPPORTED: qemu, sanitizer, coverage
// RUN: rm -f %t && %build && chmod 700 %t
// RUN: env OBJC_PRINT_INITIALIZE_METHODS=YES %run %t | %check
// RUN: chgrp 65534 %t && chmod 2710 %t
// RUN: env OBJC_PRINT_INITIALIZE_METHODS=YES %run %t | %check

#include "test.h"

#include <sys/auxv.h>
#include <sys/mman.h>

int main(void) {
  int log = memfd_create("log", 0);
  dup2(log, STDERR_FILENO);
  [TestRoot class];
  int wasObeyed = lseek(log, 0, SEEK_END) > 0;
  // On a file system mounted nosuid, both runs are ordinary ones.
  show("obeyed exactly if ordinary", wasObeyed == !getauxval(AT_SECURE));
  // CHECK: obeyed exactly if ordinary: 1
}
