// A bit-field is recorded as its whole type, and no later ivar lies within that apparent extent.
// REQUIRES: gnustep
// RUN: %build && %run %t | %check

#include "test.h"

@interface Flags : TestRoot {
@public
  char first;
  long bits : 3;
  id next;
}
@end
@implementation Flags
@end

static ptrdiff_t offsetOf(const char *name) {
  return ivar_getOffset(class_getInstanceVariable([Flags class], name));
}

int main(void) {
  Flags *object = [Flags new];
  object->next = object;
  memset((char *)object + offsetOf("bits"), 1, sizeof(long));
  show("bits", (long)object->bits); // CHECK: bits: 1
  show("next kept", object->next == object); // CHECK: next kept: 1
  show("next aligned", offsetOf("next") % sizeof(id) == 0); // CHECK: next aligned: 1
}
