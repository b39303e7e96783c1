// A C program can load Foundation at any time. One that has the runtime's NSObject is told why not.
// REQUIRES: apple && native && !installed
// RUN: %foundation_cc %s -DPLUGIN -fPIC -shared %foundation_libs -o %t.so
// RUN: %cc -x c %s -o %t.plain && %run %t.plain %t.so | %check
// RUN: %build && %aborts %t %t.so | FileCheck %s --check-prefix=LATE

// CHECK: total: 3
// LATE: libgnustep-base{{.*}} defines NSObject, but was loaded after the runtime had set up its own.

#ifdef PLUGIN

#import "print.h"

void plugin(void) {
  @autoreleasepool {
    print(@"total: %@", [@[ @1, @2 ] valueForKeyPath:@"@sum.intValue"]);
  }
}

#else

#include <dlfcn.h>

int main(int argc, char **argv) {
  void (*plugin)(void) = dlsym(dlopen(argv[1], RTLD_NOW), "plugin");
  plugin();
}

#endif
