// A program in C can open the runtime by each of its names, after another library has taken nearly
// all of the spare static thread-local storage.
// UNSUPPORTED: sanitizer, coverage
// RUN: %cc -xc -DPLUGIN -fPIC -shared %s -fuse-ld=lld -o %t.so
// RUN: %cc -xc %s -fuse-ld=lld -Wl,-rpath,%prefix/lib/herald -o %t
// RUN: %run %t %t.so libobjc.so | %check
// RUN: %run %t %t.so libobjc.so.4 | %check
// RUN: %run %t %t.so libobjc.so.4.6 | %check

#ifdef PLUGIN
__attribute__((tls_model("initial-exec"))) _Thread_local char taken[1600];
char *useStorage(void) { return taken; }
#else
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv) {
  void *runtime = dlopen(argv[1], RTLD_NOW) ? dlopen(argv[2], RTLD_NOW) : NULL;
  if (!runtime)
    return puts(dlerror());
  void *(*getClass)(const char *) = dlsym(runtime, "objc_getClass");
  void *(*makeObject)(void *) = dlsym(runtime, "objc_opt_new");
  const char *(*getClassName)(void *) = dlsym(runtime, "object_getClassName");
  puts(getClassName(makeObject(getClass("NSObject")))); // CHECK: NSObject
}
#endif
