// The main queue belongs to the main thread, even if another thread loads libdispatch and ends.
// RUN: %foundation_cc -DPLUGIN -fPIC -shared %s %foundation_libs -o %t.so
// RUN: %cc -x c -pthread %s -o %t && %run %t %t.so | %check

#include <stdio.h>
#include <stdlib.h>

#ifdef PLUGIN

#include <dispatch/dispatch.h>
#include <pthread.h>

void runMainQueue(void) {
  pthread_t mainThread = pthread_self();
  dispatch_async(dispatch_get_main_queue(), ^{
    // CHECK: on the main thread: 1
    printf("on the main thread: %d\n", pthread_equal(pthread_self(), mainThread) != 0);
    exit(0);
  });
  dispatch_main();
}

#else

#include <dlfcn.h>
#include <pthread.h>

static void *load(void *path) { return dlopen(path, RTLD_NOW); }

int main(int argc, char **argv) {
  pthread_t thread;
  void *plugin;
  pthread_create(&thread, NULL, load, argv[1]);
  pthread_join(thread, &plugin);
  ((void (*)(void))dlsym(plugin, "runMainQueue"))();
}

#endif
