// GCC's ABI names a class by a string at each use. The answer follows the text, not its address,
// and follows the name when a newer class takes it.
// RUN: %clang -fobjc-runtime=gcc %s %S/../support/test.m %link -lobjc -o %t
// RUN: %clang -fobjc-runtime=gcc -DPLUGIN -fPIC -shared -Wl,-Bsymbolic %s %link -lobjc -o %t.so
// RUN: %run %t %t.so | %check

#include "test.h"

#include <objc/developer.h>
#include <objc/runtime-deprecated.h>

__attribute__((objc_root_class))
@interface Edition {
  Class isa;
}
@end
@implementation Edition
+ (long)number {
#ifdef PLUGIN
  return 2;
#else
  return 1;
#endif
}
@end

#ifndef PLUGIN
static char buffer[16];

NOINLINE static void showEdition(void) { show("edition", [Edition number]); }

NOINLINE static void showMade(void) { show("made", objc_lookup_class("Made") != nil); }

int main(int argc, char **argv) {
  show("buffer", (Class)objc_get_class(strcpy(buffer, "Edition"))); // CHECK: buffer: Edition
  show("buffer", (Class)objc_get_class(strcpy(buffer, "TestRoot"))); // CHECK: buffer: TestRoot

  showMade(); // CHECK: made: 0
  Class made = objc_allocateClassPair([TestRoot class], "Made", 0);
  objc_registerClassPair(made);
  showMade(); // CHECK: made: 1
  // GCC's dialect keeps a registered class.
  objc_disposeClassPair(made);
  showMade(); // CHECK: made: 1

  showEdition();
  showEdition(); // CHECK-COUNT-2: edition: 1
  objc_setDeveloperMode_np(objc_developer_mode_developer);
  openPlugin(argv[1]);
  showEdition();
  showEdition(); // CHECK-COUNT-2: edition: 2
}
#endif
