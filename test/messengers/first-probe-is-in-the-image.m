// -lobjc links a private objc_msgSend into each image; _objc_msgForward stays the library's one.
// REQUIRES: apple || gnustep
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so | %check

#include "test.h"

#include <dlfcn.h>

#ifdef PLUGIN
void *pluginAddresses[] = {(void *)objc_msgSend, (void *)_objc_msgForward};
#else
static void *imageOf(void *address) {
  Dl_info info;
  return dladdr(address, &info) ? info.dli_fbase : NULL;
}

int main(int argc, char **argv) {
  void **plugin = dlsym(openPlugin(argv[1]), "pluginAddresses");
  show("program", imageOf((void *)objc_msgSend) == imageOf((void *)main)); // CHECK: program: 1
  show("plugin", imageOf(plugin[0]) == imageOf(plugin)); // CHECK: plugin: 1
  show("one forwarder", plugin[1] == (void *)_objc_msgForward); // CHECK: one forwarder: 1
}
#endif
