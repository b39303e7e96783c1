// A literal's ivars can be read before its class has had any message.
// REQUIRES: gnustep
// RUN: %build -fconstant-string-class=Literal && %run %t | %check

#include "test.h"

@interface Literal : TestRoot {
@public
  unsigned flags, length, size, hash;
  const char *text;
}
@end
@implementation Literal
@end

int main(void) {
  Literal *literal = (Literal *)@"a long string literal";
  show("length", literal->length); // CHECK: length: 21
  show("text", literal->text); // CHECK: text: a long string literal
}
