// 64 KB of stack are enough for a first message to a very deep class, a throw and the deepest type.
// A sanitizer makes every frame larger.
// UNSUPPORTED: sanitizer
// RUN: %build && %run %t | %check

#include "test.h"

#include <alloca.h>
#include <limits.h>
#include <objc/encoding.h>

enum { kStack = 64 * 1024, kDepth = 3000 };

static Class top, bottom;
static char type[2048];

static id construct(id self, SEL _cmd) { return self; }

static NOINLINE void work(void) {
  id object = [bottom new];
  show("inherited", sendLong(object, @selector(value))); // CHECK: inherited: 1
  class_replaceMethod(top, @selector(value), (IMP)returnTwo, "q16@0:8");
  _objc_flush_caches(top);
  @try {
    @throw object;
  } @catch (TestRoot *caught) {
    show("changed", sendLong(caught, @selector(value))); // CHECK: changed: 2
  }
  [object release];
  show("size", objc_sizeof_type(type)); // CHECK: size: 4
}

// No thread can have so small a stack on aarch64, so the excess is used up.
static void *run(void *excess) {
  void *volatile used = alloca((size_t)excess + 1);
  work();
  return used;
}

int main(void) {
  top = bottom = makeSubclass([TestRoot class]);
  addLongMethod(top, @selector(value), returnOne);
  class_addMethod(top, sel_registerName(".cxx_construct"), (IMP)construct, "@16@0:8");
  for (int i = 0; i < kDepth; i++)
    bottom = makeSubclass(bottom);
  char *end = type;
  for (int i = 0; i < 255; i++)
    end = stpcpy(end, "{a=");
  memset(stpcpy(end, "i"), '}', 255);

  size_t excess = PTHREAD_STACK_MIN > kStack ? PTHREAD_STACK_MIN - kStack : 0;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStack + excess);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, run, (void *)excess) == 0)
    joinThread(thread);
}
