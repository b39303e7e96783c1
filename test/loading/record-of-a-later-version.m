// An image that was linked with a later release stops with its name and the cure.
// RUN: %build && %aborts %t | FileCheck %s
// CHECK: objc[{{[0-9]+}}]: {{.*}}.tmp was linked with a later Herald (record version 1000;
// CHECK-SAME: link it again.

#include "test.h"

void _herald_registerImage(void *record);

static long record[64] = {1000};

int main(void) { _herald_registerImage(record); }
