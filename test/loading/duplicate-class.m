// A class defined in two images is reported with both their names, and the first keeps the name.
// ASan stops at the second definition, with a report of its own.
// REQUIRES: apple || gnustep
// UNSUPPORTED: asan
// RUN: %build -rdynamic && mv %t %t.program
// RUN: %build_plugin && %run %t.program %t.so 2>&1 | FileCheck %s
// RUN: %build_plugin -Wl,-Bsymbolic && %run %t.program %t.so 2>&1 | FileCheck %s

#include "test.h"

@interface Twice : TestRoot
@end
@implementation Twice
#ifdef PLUGIN
+ (const char *)origin {
  return "plugin";
}
+ (void)load {
  puts("the plugin's +load");
}
#else
+ (const char *)origin {
  return "program";
}
+ (void)load {
  puts("the program's +load");
  fflush(stdout);
}
#endif
@end

#ifndef PLUGIN
int main(int argc, char **argv) {
  // CHECK: the program's +load
  openPlugin(argv[1]);
  // CHECK-NEXT: objc[{{[0-9]+}}]:
  // CHECK-DAG: Twice
  // CHECK-DAG: tmp.program
  // CHECK-DAG: tmp.so
  // CHECK-NOT: the program's +load
  show("origin", [objc_getClass("Twice") origin]); // CHECK: origin: program
}
#endif
