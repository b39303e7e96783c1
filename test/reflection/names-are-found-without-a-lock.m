// Classes, selectors and protocols are found by name, or missed, after every instruction of code
// that holds the locks in order to add and remove others.
// A sanitizer's own code cannot be interrupted like this.
// REQUIRES: x86_64
// UNSUPPORTED: sanitizer
// RUN: %build -Wl,-z,now && %run %t | %check

#include "single-step.h"
#include "test.h"

@protocol Known
@end

static Class compiled, made, passing;
static long rounds, wrong, sightings;

static void lookEverythingUp(void) {
  rounds++;
  wrong += objc_getClass("TestRoot") != compiled || objc_getClass("Subclass1") != made;
  wrong += objc_getClass("Nick") != made || objc_getClass("Missing") != Nil;
  wrong += !objc_getProtocol("Known") || objc_getProtocol("Missing");
  wrong += !sel_registerName("init") || sel_lookUpByName("missing:name:");
  Class found = objc_lookUpClass("Passing");
  wrong += found && found != passing;
  sightings += found != Nil;
}

int main(void) {
  (void)@protocol(Known);
  compiled = [TestRoot class];
  made = makeSubclass(compiled);
  class_registerAlias_np(made, "Nick");
  passing = objc_allocateClassPair(compiled, "Passing", 0);
  // The table of names is now full, and has to grow.
  for (int i = 0; i < 15; i++)
    makeSubclass(compiled);
  lookEverythingUp();

  interruptAfter(
      0,
      ^{
        objc_registerClassPair(passing);
        sel_registerName("fresh");
        objc_registerProtocol(objc_allocateProtocol("Fresh"));
        objc_disposeClassPair(passing);
      },
      ^{
        lookEverythingUp();
      });
  printf("%d %d\n", rounds > 1000, sightings > 0 && sightings < rounds); // CHECK: 1 1
  show("wrong", wrong); // CHECK: wrong: 0
}
