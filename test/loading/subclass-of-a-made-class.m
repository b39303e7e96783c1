// A class of the old ABIs may inherit from one that was made at run time, which then stays.
// REQUIRES: gcc || gnustep1
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so 2>&1 | %check

#include "test.h"

#ifdef PLUGIN
@interface Made : TestRoot
@end
@interface Heir : Made
@end
@implementation Heir
@end
#else
// The plugin refers to this, so that linking it fails without the class.
char __objc_class_name_Made;

int main(int argc, char **argv) {
  Class made = objc_allocateClassPair([TestRoot class], "Made", 0);
  objc_registerClassPair(made);
  openPlugin(argv[1]);
  freopen("/dev/null", "w", stderr);
  objc_disposeClassPair(made);
  show("still named", objc_getClass("Made")); // CHECK: still named: Made
  show("inherits", [objc_getClass("Heir") class]); // CHECK: inherits: Heir
}
#endif
