// Block_copy moves a block to the heap once; the copy owns the captures until its last release.
// RUN: %build && %run %t | %check

#include "test.h"

#include <Block_private.h>

static const char *kind(void *block) {
  void *isa = ((struct Block_layout *)block)->isa;
  return isa == _NSConcreteStackBlock    ? "stack"
         : isa == _NSConcreteMallocBlock ? "heap"
         : isa == _NSConcreteGlobalBlock ? "global"
                                         : "unknown";
}

int main(void) {
  id object = [TestRoot new];
  long (^inner)(void) = ^{
    return (long)[object retainCount];
  };
  long (^outer)(void) = ^{
    return inner();
  };
  printf("%s %ld\n", kind(outer), outer()); // CHECK: stack 1

  long (^copy)(void) = Block_copy(outer);
  printf("%s %ld\n", kind(copy), copy()); // CHECK: heap 2
  show("copy of a copy", Block_copy(copy) == copy); // CHECK: copy of a copy: 1
  [object release];
  Block_release(copy);
  show("one owner left", copy()); // CHECK: one owner left: 1
  Block_release(copy);
  show("live", liveObjects()); // CHECK: live: 0

  static long (^global)(void) = ^{
    return 3L;
  };
  Block_release(global);
  printf("%s %d %ld\n", kind(global), Block_copy(global) == global, global()); // CHECK: global 1 3
  show("null", _Block_copy(NULL) == NULL); // CHECK: null: 1
  _Block_release(NULL);
}
