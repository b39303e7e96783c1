// A class can take over the start of deallocation; weak references are nil from that moment.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Deferred : NSObject
@end
@implementation Deferred
- (void)_objc_initiateDealloc {
  puts("initiate");
}
- (void)dealloc {
  puts("dealloc");
  [super dealloc];
}
@end

int main(void) {
  _class_setCustomDeallocInitiation([Deferred class]);
  id object = [makeSubclass([Deferred class]) new], weak;
  objc_initWeak(&weak, object);
  show("unique", objc_isUniquelyReferenced(object)); // CHECK: unique: 1
  show("unique", objc_isUniquelyReferenced([object retain])); // CHECK: unique: 0
  [object release];
  [object release]; // CHECK: initiate
  show("weak is nil", objc_loadWeakRetained(&weak) == nil); // CHECK: weak is nil: 1
  [object dealloc]; // CHECK: dealloc
}
