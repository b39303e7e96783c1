// Blocks become methods where the system refuses to make written memory executable. If it refuses
// files in memory too, the program stops with the reason.
// UNSUPPORTED: sanitizer
// RUN: %build -rdynamic && %run %t | %check
// RUN: %aborts %t no-files | FileCheck %s --check-prefix=REFUSED

#include "test.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static int refusesFiles;

// These stand in for a security policy, which qemu and older kernels cannot set.
int mprotect(void *address, size_t size, int access) {
  return access & PROT_EXEC ? errno = EACCES, -1 : syscall(SYS_mprotect, address, size, access);
}

int memfd_create(const char *name, unsigned flags) {
  return refusesFiles ? errno = EPERM, -1 : syscall(SYS_memfd_create, name, flags);
}

int main(int argc, char **argv) {
  enum { kSetMdwe = 65, kRefuseExecGain = 1, kMethods = 5000 };
  prctl(kSetMdwe, kRefuseExecGain, 0, 0, 0);
  refusesFiles = argc > 1;
  long right = 0;
  for (long i = 0; i < kMethods; i++) {
    IMP imp = imp_implementationWithBlock(^(id self) {
      return i;
    });
    right += CALL(imp, long)(nil, NULL) == i;
  }
  show("right", right); // CHECK: right: 5000
  // REFUSED: cannot make its trampolines executable: Operation not permitted.{{.*}}memfd_create

  IMP imp = imp_implementationWithBlock(^(id self) {
    return (Large){{1, 2, 3, 4, 5, 6}};
  });
  show("in memory", CALL(imp, Large)(nil, NULL).word[5]); // CHECK: in memory: 6
}
