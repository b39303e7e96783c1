// Under the GNU ABIs a selector carries its call site's types, yet equals others of its name.
// UNSUPPORTED: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot
@end
@implementation Thing
- (SEL)commandWith:(double)argument {
  return _cmd;
}
@end

int main(void) {
  SEL command = [[Thing new] commandWith:1];
  show("call site", sel_getType_np(command)); // CHECK: call site: :24@0:8d16
  show("untyped", sel_getType_np(sel_registerName("commandWith:"))); // CHECK: untyped: NULL
  show("method", sel_getType_np(method_getName(class_getInstanceMethod([Thing class], command))));
  // CHECK: method: :24@0:8d16

  const char *types[4];
  show("signatures", sel_copyTypes_np("commandWith:", types, 4)); // CHECK: signatures: 1
  SEL other = sel_registerTypedName_np("commandWith:", "v20@0:8i16");
  show("registered", sel_getType_np(other)); // CHECK: registered: v20@0:8i16
  show("signatures", sel_copyTypes_np("commandWith:", types, 4)); // CHECK: signatures: 2
  show("equal to the name", sel_isEqual(other, sel_registerName("commandWith:")));
  // CHECK: equal to the name: 1
}
