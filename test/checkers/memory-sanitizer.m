// MemorySanitizer takes all that the runtime writes to be initialized, and still finds a real fault.
// REQUIRES: native
// RUN: %checked -fsanitize=memory %S/Inputs/program.m -lobjc -o %t.program
// RUN: %run %t.program 2>&1 | FileCheck %s --check-prefix=PROGRAM --implicit-check-not=Sanitizer
// RUN: %checked -fsanitize=memory %s -lobjc -o %t && %run %t 2>&1 | %check
// RUN: not %run %t fault 2>&1 | FileCheck %s --check-prefix=FAULT
// PROGRAM: sum: 16800
// FAULT: MemorySanitizer: use-of-uninitialized-value

#include "test.h"

#include <objc/encoding.h>
#include <objc/runtime-gcc.h>
#include <objc/runtime-gnustep.h>
#include <sanitizer/msan_interface.h>

#define CLEAN(value) __msan_check_mem_is_initialized(&(value), sizeof(value))

// Checks the count that a function gives, and each item of its list.
#define CLEAN_LIST(function, ...)                                                                  \
  do {                                                                                             \
    unsigned count;                                                                                \
    __auto_type list = function(__VA_ARGS__ __VA_OPT__(, ) & count);                               \
    __msan_check_mem_is_initialized(list, count * sizeof *list);                                   \
    lists += count > 0;                                                                            \
    free((void *)list);                                                                            \
  } while (0)

@protocol Sized
- (long)size;
@end

@interface Shape : TestRoot <Sized> {
@public
  long size;
  id owner;
}
@property long size;
@end
@implementation Shape
@synthesize size;
@end

static void reflect(Class cls) {
  int lists = 0;
  class_addProperty(cls, "made", &(objc_property_attribute_t){"T", "q"}, 1);
  CLEAN_LIST(class_copyMethodList, cls);
  CLEAN_LIST(class_copyIvarList, cls);
  CLEAN_LIST(class_copyPropertyList, cls);
  CLEAN_LIST(class_copyProtocolList, cls);
  CLEAN_LIST(objc_copyClassList);
  CLEAN_LIST(objc_copyProtocolList);
  CLEAN_LIST(objc_copyImageNames);
  CLEAN_LIST(protocol_copyMethodDescriptionList, @protocol(Sized), YES, YES);
  CLEAN_LIST(property_copyAttributeList, class_getProperty(cls, "made"));
  CLEAN_LIST(sel_copyTypedSelectorList, sel_getName(sel_registerTypedName("typed", "v@:")));
  show("lists", lists); // CHECK: lists: 10

  Class classes[2];
  objc_getClassList(classes, 2);
  CLEAN(classes);
  const char *types[1];
  sel_copyTypes_np("typed", types, 1);
  CLEAN(types);
  char type[4];
  method_getReturnType(class_getInstanceMethod(cls, @selector(size)), type, sizeof type);
  show("type", type[0] == 'q'); // CHECK: type: 1
  show("attributes",
       property_getAttributes(class_getProperty(cls, "made"))); // CHECK: attributes: Tq
  show("name", sel_getName(numberedSelector(7))); // CHECK: name: method7

  struct objc_struct_layout layout;
  unsigned offset, alignment, size, wholeAlignment;
  const char *member;
  objc_layout_structure("{a=cq}", &layout);
  objc_layout_structure_next_member(&layout);
  objc_layout_structure_get_info(&layout, &offset, &alignment, &member);
  while (objc_layout_structure_next_member(&layout))
    continue;
  objc_layout_finish_structure(&layout, &size, &wholeAlignment);
  printf("%u %u %c %u %u\n", offset, alignment, *member, size, wholeAlignment); // CHECK: 0 1 c 16 8
}

static void makeObjects(Class cls) {
  Shape *shape = [cls new], *copy = object_copy(shape, 0);
  CLEAN(shape->size);
  CLEAN(copy->size);
  id made[2], weak, copied, moved;
  class_createInstances(cls, 0, made, 2);
  CLEAN(made);
  void *value;
  object_getInstanceVariable(shape, "owner", &value);
  CLEAN(value);
  objc_initWeak(&weak, shape);
  objc_copyWeak(&copied, &weak);
  objc_moveWeak(&moved, &copied);
  show("weak", objc_loadWeakRetained(&moved) == shape); // CHECK: weak: 1
  objc_destroyWeak(&weak);
  objc_destroyWeak(&moved);

  __block long shared = 1;
  long (^block)(void) = Block_copy(^{
    return shared + shape->size;
  });
  show("block", block()); // CHECK: block: 1
}

int main(int argc, char **argv) {
  reflect([Shape class]);
  makeObjects([Shape class]);
  if (argc > 1)
    show("fault", *(volatile int *)malloc(sizeof(int)) > 0 ? "positive" : "negative");
}
