// A slot is the Method, and the cache version moves when methods change but not when caches fill.
// UNSUPPORTED: apple
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  addLongMethod(cls, @selector(value), returnOne);
  id object = [cls new];

  uint64_t version;
  struct objc_slot2 *slot = objc_get_slot2(cls, @selector(value), &version);
  Method method = class_getInstanceMethod(cls, @selector(value));
  printf("%d %d\n", slot->method == (IMP)returnOne, (Method)slot == method); // CHECK: 1 1
  show("old form", objc_get_slot(cls, @selector(value))->types); // CHECK: old form: q16@0:8
  show("missing", objc_get_slot2(cls, @selector(missing), NULL) == NULL); // CHECK: missing: 1

  addLongMethod(cls, @selector(twin), returnOne);
  SEL names[] = { @selector(value), @selector(twin) };
  for (int i = 0; i < 2; i++) {
    struct objc_slot *sent = objc_msg_lookup_sender(&object, names[i], nil);
    show(sent->types, sent->selector);
  }
  // CHECK: q16@0:8: value
  // CHECK: q16@0:8: twin

  version = objc_method_cache_version;
  sendLong(object, @selector(value));
  show("after a fill", version == objc_method_cache_version); // CHECK: after a fill: 1
  method_setImplementation(method, (IMP)returnTwo);
  show("after a change", version == objc_method_cache_version); // CHECK: after a change: 0
  version = objc_method_cache_version;
  addLongMethod(cls, @selector(added), returnOne);
  show("after an addition", version == objc_method_cache_version); // CHECK: after an addition: 0
}
