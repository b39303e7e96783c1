// A class whose superclass is not a class that the runtime knows stops with its name at first use.
// REQUIRES: apple
// RUN: %build && %aborts %t | FileCheck %s

#include "apple-metadata.h"

DEFINE_CLASS(Orphan, NULL);
LIST_IN("objc_classlist", OrphanClass);

int main(void) {
  OrphanClass.superclass = calloc(1, OBJC_MAX_CLASS_SIZE);
  [(Class)&OrphanClass new];
  // CHECK: objc[{{[0-9]+}}]:
  // CHECK-DAG: Orphan
  // CHECK-DAG: superclass
}
