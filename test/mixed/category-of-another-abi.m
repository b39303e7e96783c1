// A category of GNUstep's 2.x ABI extends a class of another ABI that is already loaded and in use.
// RUN: %clang -fobjc-runtime=gnustep-2.2 %s -DPLUGIN -fPIC -shared %link -lobjc -o %t.so
// RUN: %clang -fobjc-runtime=macosx-10.15 %s %S/../support/test.m %link -lobjc -o %t
// RUN: %run %t %t.so | %check

#include "test.h"

@interface Host : TestRoot
- (long)value;
@end

#ifdef PLUGIN
@implementation Host (Plugin)
- (long)value {
  return 2;
}
@end
#else
@implementation Host
- (long)value {
  return 1;
}
@end

int main(int argc, char **argv) {
  Host *host = [Host new];
  show("before", [host value]); // CHECK: before: 1
  openPlugin(argv[1]);
  show("after", [host value]); // CHECK: after: 2
}
#endif
