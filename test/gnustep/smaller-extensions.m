// GNUstep's aliases, clones, slots, type readers and capabilities work.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/capabilities.h>
#include <objc/encoding.h>
#include <objc/hooks.h>

@interface Late : TestRoot
@end
@implementation Late
+ (void)initialize {
  puts("initialize");
}
- (long)value {
  return 1;
}
@end

static IMP mismatch(Class cls, SEL selector, struct objc_slot2 *found) { return (IMP)returnThree; }

int main(void) {
  Class cls = objc_getClass("Late");
  objc_send_initialize((id)cls); // CHECK: initialize
  class_registerAlias_np(cls, "Other");
  show("alias", alias_getClass("Other")); // CHECK: alias: Late
  show("taken", class_registerAlias_np(cls, "TestRoot")); // CHECK: taken: 0

  id object = [cls new];
  SEL value = @selector(value);
  uint64_t version;
  show("slot",
       CALL(objc_slot_lookup_version(&object, value, &version)->method, long)(object, value));
  // CHECK: slot: 1
  show("current", version == objc_method_cache_version); // CHECK: current: 1
  struct objc_super above = {object, cls};
  show("super", objc_slot_lookup_super(&above, value)->method == objc_msg_lookup2(&object, value));
  // CHECK: super: 1

  SEL wrong = sel_registerTypedName_np("value", "d16@0:8"), typed[4];
  show("typed", sel_copyTypedSelectors_np("value", typed, 4)); // CHECK: typed: 2
  _objc_selector_type_mismatch2 = mismatch;
  // GCC's runtime has no such hook, so a class of that ABI runs its method.
  show("other types", sendLong(object, wrong));
  // GNUSTEP: other types: 3
  // GCC: other types: 1

  object_addMethod_np(object, @selector(own), (IMP)returnTwo, "q16@0:8");
  id clone = object_clone_np(object);
  show("clone", sendLong(clone, @selector(own))); // CHECK: clone: 2
  show("prototype", object_getPrototype_np(clone) == object); // CHECK: prototype: 1

  show("qualifiers", objc_get_type_qualifiers("rni") == (_F_CONST | _F_IN)); // CHECK: qualifiers: 1
  show("skipped", objc_skip_offset(objc_skip_typespec("r{a=ic}16@0"))); // CHECK: skipped: @0
  show("promoted", objc_promoted_size("[9c]")); // CHECK: promoted: 16
  show("ARC", objc_test_capability(OBJC_CAP_ARC)); // CHECK: ARC: 1
  show("collector", objc_test_capability(OBJC_CAP_GARBAGE_COLLECTION)); // CHECK: collector: 0
}
