// The exported variables are enough to find a tagged pointer's class and payload.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/objc-gdb.h>

#define DEBUG(name) objc_debug_taggedpointer_##name
#define CLASS(word, ext)                                                                           \
  DEBUG(ext##classes)[(word) >> DEBUG(ext##slot_shift) & DEBUG(ext##slot_mask)]
#define PAYLOAD(word, ext)                                                                         \
  (((word) ^ DEBUG(obfuscator)) << DEBUG(ext##payload_lshift) >> DEBUG(ext##payload_rshift))

int main(void) {
  _objc_registerTaggedPointerClass(3, makeSubclass([TestRoot class]));
  _objc_registerTaggedPointerClass(100, makeSubclass([TestRoot class]));
  uintptr_t basic = (uintptr_t)_objc_makeTaggedPointer(3, 41);
  uintptr_t extended = (uintptr_t)_objc_makeTaggedPointer(100, 42);
  show("marked", (basic & DEBUG(mask)) != 0); // CHECK: marked: 1
  show("class", CLASS(basic, )); // CHECK: class: Subclass1
  show("payload", PAYLOAD(basic, )); // CHECK: payload: 41
  show("stand-in", CLASS(extended, )); // CHECK: stand-in: __NSUnrecognizedTaggedPointer
  show("class", CLASS(extended, ext_)); // CHECK: class: Subclass2
  show("payload", PAYLOAD(extended, ext_)); // CHECK: payload: 42
}
