// objc_getClassList fills a short buffer. It returns the total in Apple's dialect, and the number
// stored in the GNU ones.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class buffer[3] = {Nil};
  int total = objc_getClassList(NULL, 0), result = objc_getClassList(buffer, 2);
  printf("%d %d %d\n", buffer[0] != Nil, buffer[1] != Nil, buffer[2] != Nil); // CHECK: 1 1 0
  show("result", result == 2 ? "stored" : result == total ? "total" : "wrong");
  // APPLE: result: total
  // GNU: result: stored
}
