// A method added to the root class is seen by instances and classes that had looked for it in vain.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class cls = makeSubclass(makeSubclass([TestRoot class]));
  Class meta = object_getClass(cls);
  id object = [cls new];
  SEL late = @selector(late);
  printf("%d %d\n", class_respondsToSelector(cls, late), class_respondsToSelector(meta, late));
  // CHECK: 0 0

  addLongMethod([TestRoot class], late, returnTwo);
  printf("%d %d\n", class_respondsToSelector(cls, late), class_respondsToSelector(meta, late));
  // CHECK: 1 1
  printf("%ld %ld\n", sendLong(object, late), sendLong(cls, late)); // CHECK: 2 2
}
