// Every method of a long list is found, in whatever order the list's selectors were registered.
// RUN: %build && %run %t | %check

#include "test.h"

#define METHOD(n)                                                                                  \
  -(long)method##n {                                                                               \
    return n;                                                                                      \
  }
#define FIVE(a, b, c, d, e) METHOD(a) METHOD(b) METHOD(c) METHOD(d) METHOD(e)
#define TEN(n) FIVE(n##7, n##2, n##9, n##0, n##4) FIVE(n##5, n##1, n##8, n##3, n##6)
#define THIRTY(a, b, c) TEN(a) TEN(b) TEN(c)

@interface Many : TestRoot
@end
@implementation Many
THIRTY(5, 9, 1)
THIRTY(8, 2, 6)
THIRTY(3, 7, 4)
@end

int main(void) {
  id object = [Many new];
  long right = 0, strays = 0;
  for (long i = 0; i < 200; i++) {
    if (i >= 10 && i < 100)
      right += sendLong(object, numberedSelector(i)) == i;
    else
      strays += class_respondsToSelector([Many class], numberedSelector(i));
  }
  show("right", right); // CHECK: right: 90
  show("strays", strays); // CHECK: strays: 0
}
