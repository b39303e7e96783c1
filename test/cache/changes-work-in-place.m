// Swizzling and flushing neither grow a cache nor leave garbage.
// UNSUPPORTED: sanitizer
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  SEL left = @selector(left), right = @selector(right);
  addLongMethod(cls, left, returnOne);
  addLongMethod(cls, right, returnTwo);
  id object = [cls alloc];
  sendLong(object, left);
  sendLong(object, right);

  unsigned capacity = class_getCacheCapacity_np(cls);
  long resident = 0, sum = 0;
  for (long i = 0; i < 50000; i++) {
    if (i == 1000)
      resident = residentBytes();
    method_exchangeImplementations(class_getInstanceMethod(cls, left),
                                   class_getInstanceMethod(cls, right));
    sum += sendLong(object, left);
    _objc_flush_caches(cls);
    sum += sendLong(object, right);
  }
  show("sum", sum); // CHECK: sum: 150000
  show("same capacity", class_getCacheCapacity_np(cls) == capacity); // CHECK: same capacity: 1
  show("grew under 1 MB", residentBytes() - resident < 1 << 20); // CHECK: grew under 1 MB: 1
}
