// A protocol describes its methods, properties and parents, and conformance follows inheritance.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Parent
- (void)inherited;
@end

@protocol Child <Parent>
- (int)required:(double)argument;
+ (void)requiredOfClass;
@property(readonly) int size;
@optional
- (void)optional;
@end

@protocol Unadopted
@end

@interface Thing : TestRoot <Child>
@end

@implementation Thing
- (void)inherited {
}
- (int)required:(double)argument {
  return 0;
}
+ (void)requiredOfClass {
}
- (int)size {
  return 0;
}
@end

static void listMethods(BOOL required, BOOL instance) {
  unsigned count;
  struct objc_method_description *list =
      protocol_copyMethodDescriptionList(@protocol(Child), required, instance, &count);
  printf("%u%s%s\n", count, count == 1 ? " " : "", count == 1 ? sel_getName(list[0].name) : "");
  free(list);
}

int main(void) {
  Protocol *child = @protocol(Child), *parent = @protocol(Parent);
  show("by name", objc_getProtocol("Child") == child); // CHECK: by name: 1
  printf("%d %d %d\n", protocol_conformsToProtocol(child, parent),
         protocol_conformsToProtocol(parent, child), protocol_isEqual(child, parent));
  // CHECK: 1 0 0

  listMethods(YES, YES); // CHECK: 2
  listMethods(YES, NO); // CHECK: 1 requiredOfClass
  listMethods(NO, YES); // CHECK: 1 optional
  listMethods(NO, NO); // CHECK: 0
  show("types", protocol_getMethodDescription(child, @selector(required:), YES, YES).types);
  // CHECK: types: i24@0:8d16
  show("inherited", protocol_getMethodDescription(child, @selector(inherited), YES, YES).name);
  // APPLE: inherited: inherited
  // GNUSTEP: inherited: NULL
  show("wrong kind", protocol_getMethodDescription(child, @selector(optional), YES, YES).name);
  // CHECK: wrong kind: NULL
  show("property", property_getAttributes(protocol_getProperty(child, "size", YES, YES)));
  // CHECK: property: Ti,R

  unsigned count;
  Protocol **list = protocol_copyProtocolList(child, &count);
  printf("%u %s\n", count, protocol_getName(list[0])); // CHECK: 1 Parent
  free(list);
  list = class_copyProtocolList([Thing class], &count);
  printf("%u %s\n", count, protocol_getName(list[0])); // CHECK: 1 Child
  free(list);

  Class cls = [Thing class];
  printf("%d %d\n", class_conformsToProtocol(cls, parent),
         class_conformsToProtocol(cls, @protocol(Unadopted)));
  // CHECK: 1 0
  show("subclass", class_conformsToProtocol(makeSubclass(cls), child));
  // APPLE: subclass: 0
  // GNU: subclass: 1
}
