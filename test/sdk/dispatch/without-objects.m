// C and C++ use libdispatch with no Foundation, and dispatch_main leaves main()'s variables alone.
// RUN: %cc -x c -fblocks -Wall -Werror -I%foundation/include %s %foundation_libs -o %t.c
// RUN: %run %t.c | %check
// RUN: %cxx -x c++ -fblocks -Wall -Werror -I%foundation/include %s %foundation_libs -o %t.cxx
// RUN: %run %t.cxx | %check
// RUN: %foundation_cc -fno-objc-arc %s %foundation_libs -o %t && %run %t | %check
// RUN: %foundation_cc -DOS_OBJECT_USE_OBJC=0 -include Foundation/Foundation.h -fsyntax-only %s
// RUN: %foundation_cc -fno-objc-arc -fmodules -fmodules-cache-path=%t.modules -fsyntax-only %s

#include <dispatch/dispatch.h>
#include <stdio.h>
#include <stdlib.h>

static void sayDestroyed(int *variable) { puts("destroyed"); }

static void finalize(void *context) {
  dispatch_async(dispatch_get_main_queue(), ^{
    puts((const char *)context); // CHECK: worked
    exit(0); // CHECK: finalized
  });
}

int main(void) {
  __attribute__((cleanup(sayDestroyed), unused)) int variable = 0;
  dispatch_queue_t queue = dispatch_queue_create("plain", DISPATCH_QUEUE_SERIAL);
  dispatch_set_context(queue, (void *)"finalized");
  dispatch_set_finalizer_f(queue, finalize);
  dispatch_retain(queue);
  dispatch_async(queue, ^{
    puts("worked");
  });
  dispatch_release(queue);
  dispatch_release(queue);
  dispatch_main();
}
