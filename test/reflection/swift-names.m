// A class or protocol with a mangled Swift name is found by that and by Module.Name, and no other.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

__attribute__((objc_runtime_name("_TtP4Shop6Priced_")))
@protocol Priced
@end

__attribute__((objc_runtime_name("_TtC4Shop4Item")))
@interface Item : TestRoot<Priced>
@end
@implementation Item
@end

int main(void) {
  show("mangled", objc_getClass("_TtC4Shop4Item")); // CHECK: mangled: Shop.Item
  show("dotted", objc_getClass("Shop.Item")); // CHECK: dotted: Shop.Item
  show("bare", objc_getClass("Item")); // CHECK: bare: Nil
  show("protocol", protocol_getName(objc_getProtocol("_TtP4Shop6Priced_")));
  // CHECK: protocol: Shop.Priced
  show("the same", objc_getProtocol("Shop.Priced") == @protocol(Priced)); // CHECK: the same: 1
}
