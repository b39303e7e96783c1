// GNUstep's hooks hear of every class in a bundle, and can supply a class that is not found.
// UNSUPPORTED: apple
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so | %check

#include "test.h"

#include <objc/hooks.h>

#ifdef PLUGIN
@interface Bundled : TestRoot
@end
@implementation Bundled
@end
#else
static void loaded(Class cls, struct objc_category *category) { show("loaded", cls); }
static Class supply(const char *name) { return [TestRoot class]; }

int main(int argc, char **argv) {
  _objc_load_callback = loaded;
  openPlugin(argv[1]); // CHECK: loaded: Bundled

  _objc_lookup_class = supply;
  show("objc_getClass", objc_getClass("Unknown")); // CHECK: objc_getClass: TestRoot
  show("objc_lookUpClass", objc_lookUpClass("Unknown")); // CHECK: objc_lookUpClass: Nil
}
#endif
