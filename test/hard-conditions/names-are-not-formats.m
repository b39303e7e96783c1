// A class or selector name that looks like a format string is printed as it is.
// RUN: %build
// RUN: env OBJC_PRINT_INITIALIZE_METHODS=YES OBJC_PRINT_CACHE_SETUP=YES OBJC_PRINT_EXCEPTIONS=YES \
// RUN:   OBJC_HELP=%%n%%s %aborts %t | FileCheck %s

#include "test.h"

static void ignore(id self, SEL _cmd, SEL unknown) {}

int main(void) {
  // CHECK: ignoring OBJC_HELP=%n%s,
  Class cls = objc_allocateClassPair([TestRoot class], "C%n%s%s%s", 0);
  class_addMethod(cls, @selector(doesNotRecognizeSelector:), (IMP)ignore, "v@::");
  objc_registerClassPair(cls);
  objc_registerClassPair(cls); // CHECK: cannot register class C%n%s%s%s:
  id object = [cls new]; // CHECK: +[C%n%s%s%s initialize]
  // CHECK: -[C%n%s%s%s init] grew the cache
  @try {
    @throw object; // CHECK: an instance of C%n%s%s%s
  } @catch (id caught) {
  }
  sendLong(object, sel_registerName("s%n%s%s%s")); // CHECK: -[C%n%s%s%s s%n%s%s%s]: unrecognized
}
