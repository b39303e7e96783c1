// Objects can be made with extra bytes, copied, given another class, and read ivar by ivar.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot {
@public
  long number;
  id other;
}
@end
@implementation Thing
@end

int main(void) {
  Thing *thing = class_createInstance([Thing class], 8);
  char *extra = object_getIndexedIvars(thing);
  show("extra bytes at", extra - (char *)thing); // CHECK: extra bytes at: 24
  show("zeroed", !thing->number && !thing->other && !extra[7]); // CHECK: zeroed: 1
  strcpy(extra, "seven..");
  thing->number = 5;

  Ivar other = class_getInstanceVariable([Thing class], "other");
  object_setIvar(thing, other, [Thing class]);
  show("set", (Class)thing->other); // CHECK: set: Thing
  show("got", (Class)object_getIvar(thing, other)); // CHECK: got: Thing

  [thing retain];
  Thing *copy = object_copy(thing, 8);
  printf("%s %ld %s %lu\n", object_getClassName(copy), copy->number,
         (char *)object_getIndexedIvars(copy), [copy retainCount]);
  // CHECK: Thing 5 seven.. 1

  show("old class", object_setClass(copy, [TestRoot class])); // CHECK: old class: Thing
  show("new class", object_getClassName(copy)); // CHECK: new class: TestRoot
  show("disposed", object_dispose(copy) == nil); // CHECK: disposed: 1
}
