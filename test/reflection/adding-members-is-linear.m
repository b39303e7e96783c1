// Adding an ivar, a property or a protocol takes about as many instructions after 20,000 others as
// after 100, and one that is there already is still refused.
// A sanitizer's own code cannot be stepped through.
// REQUIRES: x86_64
// UNSUPPORTED: sanitizer
// RUN: %build -Wl,-z,now && %run %t | %check

#include "single-step.h"
#include "test.h"

static Class cls;
static Protocol *heir;

// Returns how many of the class's three members were added.
static int addMembers(long number) {
  objc_property_attribute_t type = {"T", "i"};
  SEL sel = numberedSelector(number);
  const char *name = sel_getName(sel);
  Protocol *protocol = objc_getProtocol(name);
  if (!protocol)
    objc_registerProtocol(protocol = objc_allocateProtocol(name));
  protocol_addProtocol(heir, protocol);
  protocol_addProperty(heir, name, &type, 1, YES, YES);
  protocol_addMethodDescription(heir, sel, "v@:", YES, YES);
  return class_addIvar(cls, name, 4, 2, "i") + class_addProperty(cls, name, &type, 1) +
         class_addProtocol(cls, protocol);
}

static long countInstructions(long number) {
  __block long count = 0;
  interruptAfter(
      0,
      ^{
        addMembers(number);
      },
      ^{
        count++;
      });
  return count;
}

int main(void) {
  enum { kFew = 100, kMany = 20000 };
  cls = objc_allocateClassPair([TestRoot class], "Crowded", 0);
  heir = objc_allocateProtocol("Heir");
  long added = 0, early = 0;
  for (long number = 0; number < kMany; number++)
    if (number == kFew)
      early = countInstructions(number);
    else
      added += addMembers(number);
  show("added", added); // CHECK: added: 59997
  show("as cheap", countInstructions(kMany) < 2 * early); // CHECK: as cheap: 1
  printf("%d %d %d\n", addMembers(0), addMembers(kFew), addMembers(kMany)); // CHECK: 0 0 0

  unsigned count;
  Ivar *ivars = class_copyIvarList(cls, &count);
  printf("%u %s\n", count, ivar_getName(ivars[kMany])); // CHECK: 20001 method20000
  free(ivars);
}
