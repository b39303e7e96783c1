// dyld's functions list the program and its libraries, with where each was loaded.
// RUN: %build_with_foundation && %run %t | %check

#include <assert.h>
#include <dlfcn.h>
#include <mach-o/dyld.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  uint32_t size = 0, count = _dyld_image_count();
  assert(_NSGetExecutablePath(NULL, &size) == -1);
  char path[size];
  assert(_NSGetExecutablePath(path, &size) == 0 && strcmp(path, _dyld_get_image_name(0)) == 0);
  puts(path); // CHECK: /{{.*}}/images.m.tmp

  Dl_info library;
  dladdr(dlsym(RTLD_DEFAULT, "_dyld_image_count"), &library);
  for (uint32_t i = 0; i < count; i++)
    if (_dyld_get_image_vmaddr_slide(i) == (intptr_t)library.dli_fbase)
      puts(_dyld_get_image_name(i)); // CHECK: /{{.*}}/libherald-darwin.so.1
  assert(!_dyld_get_image_name(count));
}
