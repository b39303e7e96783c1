// A measured type may take up to 1 GB, and class_addIvar refuses to pass 2 GB.
// RUN: %build && %run %t | %check
// RUN: %aborts %t '[1073741825c]' | FileCheck %s --check-prefix=REFUSED
// RUN: %aborts %t '{a=[1073741824c]c}' | FileCheck %s --check-prefix=REFUSED
// REFUSED: cannot measure the type encoding

#include "test.h"

#include <objc/encoding.h>

int main(int argc, char **argv) {
  show("size", objc_sizeof_type(argc > 1 ? argv[1] : "[1073741824c]")); // CHECK: size: 1073741824

  const size_t gigabyte = 1 << 30;
  Class cls = objc_allocateClassPair([TestRoot class], "Huge", 0);
  show("below", class_addIvar(cls, "first", gigabyte, 0, "c")); // CHECK: below: 1
  show("beyond", class_addIvar(cls, "second", gigabyte, 0, "c")); // CHECK: beyond: 0
  show("just below", class_addIvar(cls, "third", gigabyte - 64, 0, "c")); // CHECK: just below: 1
  objc_disposeClassPair(cls);
}
