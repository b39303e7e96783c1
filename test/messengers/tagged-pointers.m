// A tagged pointer is an object of the class registered for its tag, and is never counted.
// REQUIRES: apple
// RUN: %build && %run %t | %check
// RUN: OBJC_DISABLE_TAG_OBFUSCATION=YES %run %t | %check

#include "test.h"

@interface Number : TestRoot
@end
@implementation Number
- (long)value {
  return _objc_getTaggedPointerValue(self);
}
- (Large)large {
  return (Large){{[self value]}};
}
@end

@interface Doubled : Number
@end
@implementation Doubled
- (long)value {
  return 2 * [super value];
}
@end

int main(void) {
  objc_tag_index_t basic = 3, extended = 100;
  _objc_registerTaggedPointerClass(basic, [Number class]);
  _objc_registerTaggedPointerClass(extended, [Doubled class]);
  Number *number = (id)_objc_makeTaggedPointer(basic, 21);
  Number *doubled = (id)_objc_makeTaggedPointer(extended, 21);

  for (int round = 0; round < 2; round++)
    printf("%ld %ld %ld\n", [number value], [doubled value], [doubled large].word[0]);
  // CHECK-COUNT-2: 21 42 42
  show("class", object_getClass(number)); // CHECK: class: Number
  show("class", object_getClass(doubled)); // CHECK: class: Doubled
  show("for the tag", _objc_getClassForTag(extended)); // CHECK: for the tag: Doubled
  show("tag", (int)_objc_getTaggedPointerTag(doubled)); // CHECK: tag: 100
  show("tagged", _objc_isTaggedPointer(number)); // CHECK: tagged: 1
  show("tagged", _objc_isTaggedPointer([Number new])); // CHECK: tagged: 0

  id weak;
  objc_initWeak(&weak, number);
  objc_release(objc_retain(number));
  objc_release(number);
  show("still there", objc_loadWeakRetained(&weak) == number); // CHECK: still there: 1
}
