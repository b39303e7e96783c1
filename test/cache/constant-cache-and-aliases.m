// A typed selector finds an override in a constant cache's class, not its fallback's cached method.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class parent = makeSubclass([TestRoot class]), child = makeSubclass(parent);
  // Too many to be taken into the child's cache, so the parent becomes its fallback.
  for (long i = 0; i < 600; i++)
    addLongMethod(parent, numberedSelector(i), returnSelectorNumber);
  addLongMethod(parent, @selector(who), returnOne);
  addLongMethod(child, @selector(who), returnTwo);
  SEL typed = sel_registerTypedName_np("who", "q16@0:8");
  id heir = [child new];

  show("parent", sendLong([parent new], typed)); // CHECK: parent: 1
  show("built", class_preoptimizeCache_np(child)); // CHECK: built: 1
  show("inherited", sendLong(heir, numberedSelector(7))); // CHECK: inherited: 7
  show("filled in the parent",
       cachedImp(parent, numberedSelector(7)) && !cachedImp(child, numberedSelector(7)));
  // CHECK: filled in the parent: 1
  show("child", sendLong(heir, typed)); // CHECK: child: 2
}
