// Memory does not grow with classes that are disposed of, swizzles, or objects that have died.
// A sanitizer holds freed memory back, and qemu would take too long.
// UNSUPPORTED: sanitizer, coverage, qemu
// RUN: %build
// GCC's runtime never disposes of a registered class.
// RUN: %if !gcc %{ %run %t classes | %check %}
// RUN: %run %t swizzles | %check
// RUN: %run %t objects | %check

#include "random.h"
#include "test.h"

#include <malloc.h>

static long heapBytes(void) {
  struct mallinfo2 info = mallinfo2();
  return info.uordblks + info.hblkhd;
}

// The tables reach their largest size only slowly, but any leak is bytes for each round. The growth
// goes to stderr.
static void measure(long rounds, void (^round)(long)) {
  for (long i = 0; i < 10000; i++)
    round(i);
  long before = heapBytes(), residentBefore = residentBytes();
  for (long i = 0; i < rounds; i++)
    round(i);
  long growth = heapBytes() - before;
  fprintf(stderr, "%ld bytes more after %ld rounds\n", growth, rounds);
  show("flat", growth < 512 * 1024); // CHECK: flat: 1
  // Caches do not come from malloc.
  show("resident", residentBytes() - residentBefore < 4 * 1024 * 1024); // CHECK: resident: 1
}

int main(int argc, char **argv) {
  Class parent = makeSubclass([TestRoot class]);
  addLongMethod(parent, @selector(value), returnOne);
  id heir = [makeSubclass(parent) new];
  Method method = class_getInstanceMethod(parent, @selector(value));

  if (strcmp(argv[1], "classes") == 0)
    measure(1000000, ^(long i) {
      char name[32];
      snprintf(name, sizeof name, "Brief%ld", i);
      Class cls = objc_allocateClassPair(parent, name, 0);
      class_addIvar(cls, "number", 8, 3, "q");
      addLongMethod(cls, @selector(value), returnTwo);
      objc_registerClassPair(cls);
      id object = class_createInstance(cls, 0);
      EXPECT(sendLong(object, @selector(value)), 2);
      object_dispose(object);
      objc_disposeClassPair(cls);
    });

  if (strcmp(argv[1], "swizzles") == 0)
    measure(10000000, ^(long i) {
      method_setImplementation(method, (IMP)(i & 1 ? returnTwo : returnOne));
      EXPECT(sendLong(heir, @selector(value)), 1 + (i & 1));
    });

  if (strcmp(argv[1], "objects") == 0)
    measure(1000000, ^(long i) {
      // A window of live objects, so that addresses vary.
      static id objects[1000], weak[1000];
      long slot = randomBelow(1000);
      [objects[slot] release];
      EXPECT(objc_loadWeakRetained(&weak[slot]), nil);
      @synchronized(objects[slot] = [parent new]) {
        objc_storeWeak(&weak[slot], objects[slot]);
        objc_setAssociatedObject(objects[slot], objects, heir, OBJC_ASSOCIATION_RETAIN);
      }
    });
}
