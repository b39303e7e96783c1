// The headers define what code from a Mac tests, and BOOL is the type that each ABI expects.
// RUN: %build && %run %t | %check

#include "test.h"

// Code asks in both of these ways whether BOOL is bool.
#if defined(OBJC_BOOL_IS_BOOL) || OBJC_BOOL_IS_BOOL
#error BOOL is a char.
#endif
_Static_assert(!OBJC_BOOL_IS_BOOL, "BOOL is a char.");

int main(void) {
  show("API version", OBJC_API_VERSION); // CHECK: API version: 2
  printf("%d %d\n", YES, NO); // CHECK: 1 0
  show("BOOL", @encode(BOOL));
  // APPLE: BOOL: c
  // GNU: BOOL: C
  show("encodings", (const char[]){_C_ID, _C_CLASS, _C_SEL, _C_LNG_LNG, _C_VOID, 0});
  // CHECK: encodings: @#:qv
}
