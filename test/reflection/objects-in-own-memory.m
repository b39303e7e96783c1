// An object can live in the caller's memory; destructing it clears what the runtime knew of it.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : NSObject {
@public
  id other;
}
@end
@implementation Thing
@end

int main(void) {
  _Alignas(16) char memory[16] = {};
  Thing *thing = objc_constructInstance([Thing class], memory);
  show("in place", (char *)thing == memory); // CHECK: in place: 1
  show("class", [thing class]); // CHECK: class: Thing

  id value = [TestRoot new], weak;
  void *read;
  show("set", ivar_getName(object_setInstanceVariable(thing, "other", value))); // CHECK: set: other
  object_getInstanceVariable(thing, "other", &read);
  printf("%d %lu\n", read == value, [value retainCount]); // CHECK: 1 1
  thing->other = nil;
  object_setInstanceVariableWithStrongDefault(thing, "other", value);
  show("strong by default", [value retainCount]); // CHECK: strong by default: 2

  objc_initWeak(&weak, thing);
  objc_setAssociatedObject(thing, memory, value, OBJC_ASSOCIATION_RETAIN);
  show("destructed", objc_destructInstance(thing) == memory); // CHECK: destructed: 1
  show("association released", [value retainCount]); // CHECK: association released: 2
  show("weak cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: weak cleared: 1

  id several[3];
  show("made at once", class_createInstances([Thing class], 0, several, 3));
  // CHECK: made at once: 3
  show("the last", [several[2] class]); // CHECK: the last: Thing
}
