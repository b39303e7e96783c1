// valgrind sees the messenger read a freed receiver, and so does OBJC_DEBUG_ZOMBIES.
// REQUIRES: native
// RUN: %build -gdwarf-4
// RUN: (%run %valgrind %t 2>&1 || true) | FileCheck %s --check-prefix=VALGRIND
// RUN: OBJC_DEBUG_ZOMBIES=YES %aborts %t | FileCheck %s --check-prefix=ZOMBIE
// VALGRIND: Invalid read of size 8
// VALGRIND-NEXT: objc_msg
// ZOMBIE: objc[{{[0-9]+}}]: {{.*}}TestRoot

#include "test.h"

int main(void) {
  id object = [TestRoot new];
  [object release];
  show("class", [object init] != nil);
}
