// libobjc.so.4 is the same runtime under a second name: a process that loads both has one.
// RUN: %build && %run %t %prefix/lib/herald/libobjc.so.4 | %check

#include "test.h"

#include <dlfcn.h>

int main(int argc, char **argv) {
  Class (*lookUp)(const char *) = dlsym(openPlugin(argv[1]), "objc_lookUpClass");
  Class made = makeSubclass([TestRoot class]);
  show("compiled class", lookUp("TestRoot")); // CHECK: compiled class: TestRoot
  show("new class", lookUp(class_getName(made)) == made); // CHECK: new class: 1
}
