// A message to an object whose class the runtime never saw stops with the class's address.
// REQUIRES: apple
// RUN: %build && %aborts %t | FileCheck %s

#include "apple-metadata.h"

int main(void) {
  struct ClassRecord *forged = malloc(sizeof *forged);
  *forged = *(struct ClassRecord *)[makeSubclass([TestRoot class]) class];
  printf("class at %p\n", forged); // CHECK: class at [[ADDRESS:0x[0-9a-f]+]]

  void *object[2] = {forged};
  [(id)object init];
  // CHECK: objc[{{[0-9]+}}]:
  // CHECK-DAG: [[ADDRESS]]
  // CHECK-DAG: class
}
