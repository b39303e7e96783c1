// A class answers NSObject's messages too, and is never freed.
// RUN: %build && %run %t | %check
// RUN: %if !foundation %{ %aborts %t signature | FileCheck %s --check-prefix=SIGNATURE %}
// SIGNATURE: NSObject received methodSignatureForSelector:, which needs the NSMethodSignature

#include "test.h"

#include <objc/NSObject.h>

static long ask(id receiver, const char *name) {
  return sendLong(receiver, sel_registerName(name));
}

int main(int argc, char **argv) {
  id cls = [NSObject class], object = [NSObject new];
  if (argc > 1)
    ask(object, "methodSignatureForSelector:");

  ask(cls, "release");
  ask(cls, "dealloc");
  show("retained", ask(cls, "retain") == (long)cls); // CHECK: retained: 1
  show("autoreleased", ask(cls, "autorelease") == (long)cls); // CHECK: autoreleased: 1
  show("count", ask(cls, "retainCount")); // CHECK: count: -1
  show("hash", [cls hash] == (NSUInteger)cls); // CHECK: hash: 1
  show("member", [cls isMemberOfClass:object_getClass(cls)]); // CHECK: member: 1

  show("allows weak", (BOOL)ask(object, "allowsWeakReference")); // CHECK: allows weak: 1
  show("weak retain", (BOOL)ask(object, "retainWeakReference")); // CHECK: weak retain: 1
  show("owners", [object retainCount]); // CHECK: owners: 2
  [object release];
  [object release];
}
