// +load may open a library; its classes are loaded before dlopen returns or soon after, and once.
// RUN: %build -rdynamic && %build_plugin && PLUGIN_PATH=%t.so %run %t | %check

#include "test.h"

#ifdef PLUGIN
@interface Inner : TestRoot
@end
@implementation Inner
+ (void)load {
  puts("load Inner");
}
@end
#else
@interface Outer : TestRoot
@end
@implementation Outer
+ (void)load {
  puts("load Outer");
  openPlugin(getenv("PLUGIN_PATH"));
}
@end

int main(void) {
  // CHECK: load Outer
  // CHECK: load Inner
  show("by name", objc_getClass("Inner")); // CHECK: by name: Inner
}
#endif
