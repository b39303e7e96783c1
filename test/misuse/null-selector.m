// A null selector matches an empty bucket, but is reported whichever way it is sent.
// RUN: %build
// RUN: %aborts %t plain | FileCheck %s
// RUN: %aborts %t structure | FileCheck %s
// RUN: %aborts %t super | FileCheck %s
// RUN: %aborts %t super-structure | FileCheck %s
// RUN: %aborts %t lookup | FileCheck %s
// CHECK: objc[{{[0-9]+}}]: a null selector was sent to {{.*}}, an instance of TestRoot.

#include "test.h"

int main(int argc, char **argv) {
  id object = class_createInstance(objc_getClass("TestRoot"), 0);
  struct objc_super target = {object, object_getClass(object)};
  if (strcmp(argv[1], "plain") == 0)
    CALL(objc_msgSend, void)(object, NULL);
  if (strcmp(argv[1], "structure") == 0)
    CALL(objc_msgSend_stret, Large)(object, NULL);
  if (strcmp(argv[1], "super") == 0)
    CALL(objc_msgSendSuper, void)((id)&target, NULL);
  if (strcmp(argv[1], "super-structure") == 0)
    CALL(objc_msgSendSuper_stret, Large)((id)&target, NULL);
  if (strcmp(argv[1], "lookup") == 0)
    CALL(objc_msg_lookup(object, NULL), void)(object, NULL);
}
