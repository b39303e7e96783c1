// The runtime's NSObject has its name once a GNU program opens a plugin of Apple's ABI.
// RUN: %clang -fobjc-runtime=gcc %s %S/../support/test.m %link -lobjc -o %t
// RUN: %image -fobjc-runtime=macosx-10.15
// RUN: %run %t %t.so | %check

#include "test.h"

#ifndef PLUGIN
int main(int argc, char **argv) {
  printf("%d %d\n", !!objc_getClass("NSObject"), !!objc_getProtocol("NSObject")); // CHECK: 0 0
  openPlugin(argv[1]);
  show("conforms",
       class_conformsToProtocol(objc_getClass("NSObject"), objc_getProtocol("NSObject")));
  // CHECK: conforms: 1
  show("Protocol", class_getSuperclass(objc_getClass("Protocol"))); // CHECK: Protocol: Object
}
#endif
