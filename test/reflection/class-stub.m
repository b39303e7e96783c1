// A class stub's initializer runs at first use, and the stub's categories then join the real class.
// REQUIRES: apple
// RUN: %clang -DUSER -c %s -o %t.o
// RUN: %build %t.o && %run %t | %check

#include "apple-metadata.h"

#ifdef USER
__attribute__((objc_class_stub, objc_subclassing_restricted))
@interface Stubbed : TestRoot
@end

@implementation Stubbed (Extra)
+ (long)extra {
  return 2;
}
@end

int main(void) {
  puts("main"); // CHECK: main
  show("class", [Stubbed class]);
  // CHECK: initializer
  // CHECK: class: Stubbed
  show("category", [Stubbed extra]); // CHECK: category: 2
}
#else
DEFINE_METACLASS(Stubbed);
static struct ReadOnlyData data = {0, 8, 8, .name = "Stubbed"};
static struct {
  struct ClassRecord record;
  uintptr_t swiftFields[8];
} real = {{&StubbedMetaclass, testRootClass, emptyCache, NULL, (char *)&data + IsSwiftClass}};

static Class initializeStub(Class stub, void *argument) {
  static Class realized;
  if (!realized) {
    puts("initializer");
    realized = _objc_realizeClassFromSwift((Class)&real, stub);
  }
  return realized;
}

// A small number in place of the isa marks a stub.
struct {
  uintptr_t mark;
  Class (*initializer)(Class, void *);
} stub __asm__("OBJC_CLASS_$_Stubbed") = {1, initializeStub};
#endif
