// A Swift class's metadata initializer runs once, at first use, with no runtime lock held.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "apple-metadata.h"

static Class initializeMetadata(Class cls, void *argument) {
  puts("initializer");
  joinThread(startThread(^{
    [makeSubclass([TestRoot class]) class];
  }));
  return _objc_realizeClassFromSwift(cls, cls);
}

static struct {
  uint32_t entrySize, count;
  struct MethodEntry entry;
} methods = {24, 1, {"value", "q16@0:8", (IMP)returnTwo}};

DEFINE_METACLASS(Swifty);
static struct ReadOnlyData data = {HasMetadataInitializer,
                                   8,
                                   8,
                                   .name = "Swifty",
                                   .methods = &methods,
                                   .metadataInitializer = initializeMetadata};

// Swift's own fields follow the record; they are left zero.
static struct {
  struct ClassRecord record;
  uintptr_t swiftFields[8];
} swiftClass = {{&SwiftyMetaclass, testRootClass, emptyCache, NULL, (char *)&data + IsSwiftClass}};
LIST_IN("objc_classlist", swiftClass);

int main(void) {
  puts("main"); // CHECK: main
  id object = [(Class)&swiftClass new]; // CHECK: initializer
  show("value", sendLong(object, @selector(value))); // CHECK: value: 2
  show("by name", objc_getClass("Swifty") == (Class)&swiftClass); // CHECK: by name: 1
  show("Swift", _class_isSwift((Class)&swiftClass)); // CHECK: Swift: 1
  show("its root", _class_isSwift([TestRoot class])); // CHECK: its root: 0
}
