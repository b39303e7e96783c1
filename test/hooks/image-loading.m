// A load-image function hears of the images already loaded, and of each later one, once.
// REQUIRES: apple || gnustep
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so | %check

#include "test.h"

#include <dlfcn.h>

#ifdef PLUGIN
@interface Plugged : TestRoot
@end
@implementation Plugged
@end
#else
static void loaded(const struct mach_header *header) {
  Dl_info info;
  if (dladdr(header, &info) && strstr(info.dli_fname, "/image-loading"))
    printf("%.3s %s\n", (const char *)header + 1, strrchr(info.dli_fname, '/'));
}

int main(int argc, char **argv) {
  objc_addLoadImageFunc(loaded); // CHECK: ELF /image-loading.m.tmp
  puts("opening"); // CHECK: opening
  openPlugin(argv[1]); // CHECK: ELF /image-loading.m.tmp.so
  openPlugin(argv[1]);
}
#endif
