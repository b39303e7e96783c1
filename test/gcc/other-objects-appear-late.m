// The library's objc_msg_lookup takes every object for a plain one until the process has another
// kind. The first with a packed isa, and the first tagged one, get their messages all the same.
// RUN: %clang -fobjc-runtime=gcc %s %S/../support/test.m %link -l:libobjc.so.4.6 -o %t
// RUN: %run %t packed | %check
// RUN: %run %t tagged | %check

#include "test.h"

@interface TestRoot (Value)
- (long)value;
@end

int main(int argc, char **argv) {
  Class plain = makeSubclass([TestRoot class]);
  Class packing = makeSubclass(objc_getClass("NSObject"));
  addLongMethod(plain, @selector(value), returnOne);
  addLongMethod(packing, @selector(value), returnOne);
  id objects[] = {[plain new], nil, nil};
  printf("%ld %ld\n", [objects[0] value], [objects[1] value]); // CHECK: 1 0

  if (strcmp(argv[1], "packed") == 0) {
    objects[2] = objc_retain(class_createInstance(packing, 0));
  } else {
    objc_registerSmallObjectClass_np(plain, 2);
    objects[2] = (id)0x12;
  }
  for (int round = 0; round < 2; round++)
    printf("%ld %ld %ld\n", [objects[0] value], [objects[1] value], [objects[2] value]);
  // CHECK-COUNT-2: 1 0 1
}
