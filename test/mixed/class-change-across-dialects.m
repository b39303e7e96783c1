// An object keeps its count when it gets a class of another dialect, or else the program stops.
// RUN: %image -fobjc-runtime=gnustep-2.2 -DROOT=Prefixed && mv %t.so %t.gnustep.so
// RUN: %image -fobjc-runtime=gcc -DROOT=Bare
// RUN: %clang -fobjc-runtime=macosx-10.15 %s %S/../support/test.m %link -lobjc -o %t
// RUN: %run %t %t.gnustep.so %t.so NSObject Prefixed | %check
// RUN: %run %t %t.gnustep.so %t.so NSObject Bare | %check
// RUN: %aborts %t %t.gnustep.so %t.so Prefixed NSObject | FileCheck %s --check-prefix=STOPS
// RUN: %aborts %t %t.gnustep.so %t.so Prefixed Bare | FileCheck %s --check-prefix=STOPS
// RUN: %aborts %t %t.gnustep.so %t.so Bare Prefixed | FileCheck %s --check-prefix=STOPS

#include "test.h"

#ifdef PLUGIN
__attribute__((objc_root_class))
@interface ROOT {
  Class isa;
}
@end
@implementation ROOT
@end
#else
int main(int argc, char **argv) {
  openPlugin(argv[1]);
  openPlugin(argv[2]);
  id object = objc_retain(class_createInstance(objc_getClass(argv[3]), 0)), weak;
  objc_initWeakOrNil(&weak, object);
  object_setClass(object, objc_getClass(argv[4]));
  // STOPS: cannot change the class of {{.*}}: they keep their counts in different places.
  show("count", _objc_rootRetainCount(object)); // CHECK: count: 2
  objc_release(object);
  objc_release(object);
  show("freed", objc_loadWeakRetained(&weak) == nil); // CHECK: freed: 1
}
#endif
