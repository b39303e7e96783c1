// A program keeps its own runtime's rules when it opens a plugin of another ABI.
// DEFINE: %{plugin} =
// DEFINE: %{try} = %image -fobjc-runtime=%{plugin} && %run %t %t.so | FileCheck %s --match-full-lines
// RUN: %clang -fobjc-runtime=macosx-10.15 %s %S/../support/test.m %link -lobjc -o %t
// REDEFINE: %{plugin} = gcc
// RUN: %{try} --check-prefixes=CHECK,APPLE
// REDEFINE: %{plugin} = gnustep-2.2
// RUN: %{try} --check-prefixes=CHECK,APPLE
// RUN: %clang -fobjc-runtime=gnustep-2.2 %s %S/../support/test.m %link -lobjc -o %t
// REDEFINE: %{plugin} = macosx-10.15
// RUN: %{try} --check-prefixes=CHECK,GNUSTEP

#include "test.h"

#ifndef PLUGIN
int main(int argc, char **argv) {
  openPlugin(argv[1]);
  show("loaded", objc_getClass("OtherRoot")); // CHECK: loaded: OtherRoot

  id block = ^{
    return argc;
  };
  id object = [TestRoot new], weak = nil, retained = objc_retain(block);
  objc_storeWeak(&weak, object);
  printf("block copied: %d, variable holds the object: %d\n", retained != block, weak == object);
  // APPLE: block copied: 0, variable holds the object: 1
  // GNUSTEP: block copied: 1, variable holds the object: 0
  objc_release(retained);
  [object release];
}
#endif
