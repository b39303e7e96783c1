// Methods can be added and replaced many at a time, and a Method stays valid as more are added.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  id object = [cls new];
  addLongMethod(cls, @selector(b), returnThree);
  Method early = class_getInstanceMethod(cls, @selector(b));

  SEL selectors[] = { @selector(a), @selector(b), @selector(c) };
  IMP imps[] = {(IMP)returnOne, (IMP)returnTwo, (IMP)returnOne};
  const char *types[] = {"q16@0:8", "q16@0:8", "q16@0:8"};
  uint32_t failures;
  SEL *failed = class_addMethodsBulk(cls, selectors, imps, types, 3, &failures);
  printf("%u %s\n", failures, sel_getName(failed[0])); // CHECK: 1 b
  free(failed);
  for (int i = 0; i < 3; i++)
    printf(" %ld", sendLong(object, selectors[i]));
  puts(""); // CHECK: 1 3 1

  class_replaceMethodsBulk(cls, selectors, imps, types, 3);
  show("replaced", sendLong(object, @selector(b))); // CHECK: replaced: 2

  for (long i = 0; i < 500; i++)
    addLongMethod(cls, numberedSelector(i), returnOne);
  method_setImplementation(early, (IMP)returnThree);
  show("through the old Method", sendLong(object, @selector(b)));
  // CHECK: through the old Method: 3
}
