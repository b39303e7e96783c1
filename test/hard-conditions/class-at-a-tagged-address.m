// A class whose address does not fit in 48 bits stops the program. Only aarch64 can read there.
// REQUIRES: aarch64
// RUN: %build && %aborts %t | FileCheck %s
// CHECK: objc[{{[0-9]+}}]: class Tagged lies at 0x2a{{.*}}, which does not fit in an isa word.

#include "test.h"

static Class taggedRecord(void) { return (Class)((uintptr_t)calloc(1, 256) | 0x2aUL << 56); }

int main(void) {
  objc_initializeClassPair([TestRoot class], "Tagged", taggedRecord(), taggedRecord());
}
