// +load may open a library, which is complete when dlopen returns. Under Apple's ABI its classes can
// be used by then, and as on objc4 its +load methods wait for the first and no hook is called.
// RUN: %build -rdynamic && %build_plugin && PLUGIN_PATH=%t.so %run %t | %check

#include "test.h"

#include <objc/hooks.h>

#ifdef PLUGIN
@interface Inner : TestRoot
@end
@implementation Inner
+ (void)load {
  puts("load Inner");
}
@end

@implementation Inner (More)
+ (void)load {
  puts("load Inner (More)");
}
@end
#else
static int announcements;

static void hear(Class cls, struct objc_category *category) {
  announcements += strcmp(class_getName(cls), "Inner") == 0;
}

@interface Outer : TestRoot
@end
@implementation Outer
+ (void)load {
  puts("load Outer"); // CHECK: load Outer
  _objc_load_callback = hear;
  openPlugin(getenv("PLUGIN_PATH"));
  // GNU: load Inner
  // GNU: load Inner (More)
  show("by name", objc_getClass("Inner")); // CHECK: by name: Inner
  show("announced", announcements);
  // GNU: announced: 2
  // APPLE: announced: 0
  // APPLE: load Inner
  // APPLE: load Inner (More)
}
@end

int main(void) {
  show("in all", announcements);
  // GNU: in all: 2
  // APPLE: in all: 0
}
#endif
