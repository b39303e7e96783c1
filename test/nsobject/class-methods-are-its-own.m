// As in objc4, replacing an instance method of NSObject leaves the class method of that name alone.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class root = [NSObject class];
  SEL sels[] = {
    @selector(init),
    @selector(copy),
    @selector(self),
    @selector(isEqual:),
    @selector(methodForSelector:),
    @selector(performSelector:),
    @selector(methodSignatureForSelector:),
    @selector(forwardInvocation:)
  };
  int shared = 0;
  for (size_t index = 0; index < sizeof sels / sizeof *sels; ++index)
    shared += class_getClassMethod(root, sels[index]) == class_getInstanceMethod(root, sels[index]);
  show("shared", shared); // CHECK: shared: 0

  SEL sel = @selector(doesNotRecognizeSelector:);
  method_setImplementation(class_getInstanceMethod(root, sel), (IMP)returnOne);
  method_setImplementation(class_getClassMethod(root, sel), (IMP)returnTwo);
  NSObject *object = [NSObject new];
  show("instance", sendLong(object, sel)); // CHECK: instance: 1
  show("class", sendLong(root, sel)); // CHECK: class: 2
  [object release];
}
