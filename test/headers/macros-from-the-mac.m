// The headers define what code from a Mac tests, and BOOL is the type that each ABI expects.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  show("API version", OBJC_API_VERSION); // CHECK: API version: 2
  printf("%d %d\n", YES, NO); // CHECK: 1 0
  show("BOOL", @encode(BOOL));
  // APPLE: BOOL: c
  // GNU: BOOL: C
  show("encodings", (const char[]){_C_ID, _C_CLASS, _C_SEL, _C_LNG_LNG, _C_VOID, 0});
  // CHECK: encodings: @#:qv
}
