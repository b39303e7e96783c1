// A future class keeps its address when the image that defines it is loaded.
// REQUIRES: apple
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so | %check

#include "test.h"

#ifdef PLUGIN
@interface Promised : TestRoot
@end
@implementation Promised
+ (long)value {
  return 1;
}
- (Class)ownClass {
  return [Promised class];
}
@end

@interface Heir : Promised
@end
@implementation Heir
+ (long)value {
  return 10 + [super value];
}
@end
#else
@protocol Promised
- (Class)ownClass;
@end

int main(int argc, char **argv) {
  Class future = objc_getFutureClass("Promised");
  show("same twice", objc_getFutureClass("Promised") == future); // CHECK: same twice: 1
  show("future", _class_isFutureClass(future)); // CHECK: future: 1
  show("by name", objc_getClass("Promised")); // CHECK: by name: Nil
  show("existing", objc_getFutureClass("TestRoot") == [TestRoot class]); // CHECK: existing: 1

  openPlugin(argv[1]);
  show("future", _class_isFutureClass(future)); // CHECK: future: 0
  show("by name", objc_getClass("Promised") == future); // CHECK: by name: 1
  show("message", sendLong(future, @selector(value))); // CHECK: message: 1
  show("reference", [[future new] ownClass] == future); // CHECK: reference: 1

  Class heir = objc_getClass("Heir");
  show("superclass", class_getSuperclass(heir) == future); // CHECK: superclass: 1
  show("super send", sendLong(heir, @selector(value))); // CHECK: super send: 11
}
#endif
