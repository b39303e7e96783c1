// A weak reference to a class that is disposed of becomes nil.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  id weak;
  objc_initWeak(&weak, (id)cls);
  show("held", objc_loadWeakRetained(&weak) == (id)cls); // CHECK: held: 1
  objc_disposeClassPair(cls);
  show("cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: cleared: 1
  objc_destroyWeak(&weak);
}
