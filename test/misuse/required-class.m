// objc_getRequiredClass stops with the missing name, which is never taken for a format string.
// RUN: %build && %aborts %t | FileCheck %s

#include "test.h"

int main(void) {
  objc_getRequiredClass("Absent%n%x");
  // CHECK: objc[{{[0-9]+}}]: {{.*}}Absent%n%x
}
