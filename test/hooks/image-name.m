// A hook can answer class_getImageName for some classes and pass the others on.
// RUN: %build && %run %t | %check

#include "test.h"

static objc_hook_getImageName below;
static Class special;

static BOOL hook(Class cls, const char **path) {
  if (cls != special)
    return below(cls, path);
  *path = "/made/up";
  return YES;
}

int main(void) {
  special = makeSubclass([TestRoot class]);
  show("before", class_getImageName(special)); // CHECK: before: NULL
  objc_setHook_getImageName(hook, &below);
  show("hooked", class_getImageName(special)); // CHECK: hooked: /made/up
  show("passed on", class_getImageName([TestRoot class]));
  // CHECK: passed on: {{.*}}image-name.m.tmp
}
