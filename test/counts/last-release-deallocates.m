// An object is deallocated by its last release and no sooner, also after its count has overflowed.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot
@end
@implementation Thing
- (void)dealloc {
  puts("dealloc");
  [super dealloc];
}
@end

int main(void) {
  Thing *thing = [Thing new];
  show("new", [thing retainCount]); // CHECK: new: 1
  for (long i = 0; i < 600000; i++)
    objc_retain(thing);
  show("retained", [thing retainCount]); // CHECK: retained: 600001
  show("class", object_getClass(thing)); // CHECK: class: Thing

  object_setClass(thing, makeSubclass([Thing class]));
  show("in a new class", [thing retainCount]); // CHECK: in a new class: 600001
  for (long i = 0; i < 600000; i++)
    objc_release(thing);
  show("released", [thing retainCount]); // CHECK: released: 1
  objc_release(thing); // CHECK: dealloc

  Class cls = [Thing class];
  objc_release(cls);
  objc_release(cls);
  show("a class is immortal", objc_retain(cls) == cls); // CHECK: a class is immortal: 1
}
