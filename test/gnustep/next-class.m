// objc_next_class gives each class once, compiled or made, and none that was disposed of.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/runtime-deprecated.h>

enum { kMade = 300 };

int main(void) {
  Class made[kMade];
  for (int i = 0; i < kMade; i++)
    made[i] = makeSubclass([TestRoot class]);
  for (int i = 0; i < kMade; i += 3)
    objc_disposeClassPair(made[i]);

  int total = 0, roots = 0, sightings[kMade] = {0};
  void *state = NULL;
  for (Class cls; (cls = objc_next_class(&state)); total++) {
    roots += cls == [TestRoot class];
    for (int i = 0; i < kMade; i++)
      sightings[i] += cls == made[i];
  }
  int wrong = 0;
  for (int i = 0; i < kMade; i++)
    wrong += sightings[i] != (i % 3 != 0);
  show("roots", roots); // CHECK: roots: 1
  show("wrong", wrong); // CHECK: wrong: 0
  show("as many as listed", total == objc_getClassList(NULL, 0)); // CHECK: as many as listed: 1
}
