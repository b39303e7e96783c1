// A name has one selector, however it is obtained.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot
@end
@implementation Thing
- (SEL)command:(double)unused {
  return _cmd;
}
@end

int main(void) {
  char name[] = "command:";
  SEL registered = sel_registerName(name);
  SEL command = [[Thing new] command:1];
  show("same twice", registered == sel_getUid("command:")); // CHECK: same twice: 1
  show("literal", sel_isEqual(registered, @selector(command:))); // CHECK: literal: 1
  show("_cmd", sel_isEqual(registered, command)); // CHECK: _cmd: 1
  show("other name", sel_isEqual(registered, @selector(command))); // CHECK: other name: 0

  name[0] = 'X';
  SEL fresh = sel_registerName(name);
  name[0] = 'Y';
  show("name is copied", fresh); // CHECK: name is copied: Xommand:

#ifdef __NEXT_RUNTIME__
  show("same pointer", registered == command); // APPLE: same pointer: 1
  show("as text", (const char *)(void *)command); // APPLE: as text: command:
  show("mapped", sel_isMapped(fresh)); // APPLE: mapped: 1
  show("raw text mapped", sel_isMapped((SEL)(void *)name)); // APPLE: raw text mapped: 0
  show("looked up", sel_lookUpByName("Xommand:") == fresh); // APPLE: looked up: 1
  show("never seen", sel_lookUpByName("neverSeen")); // APPLE: never seen: NULL
#endif
}
