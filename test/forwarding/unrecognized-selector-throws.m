// NSObject logs an unknown selector with the class and the receiver, and throws a catchable object.
// REQUIRES: apple
// RUN: %build && %run %t 2>&1 | FileCheck %s
// RUN: %aborts %t uncaught | FileCheck %s --check-prefix=UNCAUGHT

#include "test.h"

#include <objc/NSObject.h>

@interface Thing : NSObject
@end
@implementation Thing
@end

int main(int argc, char **argv) {
  id thing = [Thing new];
  printf("receiver %p\n", thing); // CHECK: receiver [[THING:0x[0-9a-f]+]]
  if (argc > 1)
    sendLong(thing, @selector(fly));
  // UNCAUGHT: objc[{{[0-9]+}}]: {{.*}}-[Thing fly]: unrecognized selector sent to instance 0x

  @try {
    sendLong(thing, @selector(fly));
    // CHECK: objc[{{[0-9]+}}]: -[Thing fly]: unrecognized selector sent to instance [[THING]]
  } @catch (id thrown) {
    show("caught an object", thrown != nil); // CHECK: caught an object: 1
  }

  @
  try {
    sendLong([Thing class], @selector(swim));
    // CHECK: objc[{{[0-9]+}}]: +[Thing swim]: unrecognized selector sent to {{.*}}0x
  } @catch (id thrown) {
    show("caught an object", thrown != nil); // CHECK: caught an object: 1
  }
}
