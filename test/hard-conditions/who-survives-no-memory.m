// With no memory, class_createInstance and object_copy give nil, and the others stop with the size.
// A sanitizer brings its own malloc.
// UNSUPPORTED: sanitizer
// RUN: %build -rdynamic && %run %t | %check
// RUN: %aborts %t block | FileCheck %s --check-prefix=STOPS
// RUN: %if apple %{ %aborts %t alloc | FileCheck %s --check-prefix=STOPS %}
// STOPS: objc[{{[0-9]+}}]: out of memory: {{.*}} {{[0-9]+}} bytes.

#include "test.h"

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t);
static volatile int isExhausted;

void *malloc(size_t size) { return isExhausted ? NULL : __libc_malloc(size); }
void *calloc(size_t count, size_t size) { return isExhausted ? NULL : __libc_calloc(count, size); }

int main(int argc, char **argv) {
  id original = [TestRoot new];
  Class root = objc_lookUpClass("NSObject"), cls = [original class];
  [[root alloc] release];
  puts("ready"); // CHECK: ready

  isExhausted = 1;
  show("instance", class_createInstance(cls, 0) == nil); // CHECK: instance: 1
  show("copy", object_copy(original, 0) == nil); // CHECK: copy: 1
  if (argc > 1 && strcmp(argv[1], "alloc") == 0)
    [root alloc];
  else if (argc > 1)
    show("block", Block_copy(^{
           return argc;
         })());
}
