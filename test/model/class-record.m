// A class record holds isa, superclass, cache and data; realizing the class replaces the data.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "apple-metadata.h"

@interface First : TestRoot
@end
@implementation First
@end
@interface Second : TestRoot
@end
@implementation Second
@end

int main(void) {
  extern char firstSymbol[] __asm__("OBJC_CLASS_$_First");
  volatile struct ClassRecord *first = (void *)firstSymbol;
  const struct ReadOnlyData *compiled = first->data;
  show("name before use", compiled->name); // CHECK: name before use: First

  id object = class_createInstance([First class], 0);
  show("isa", (Class)first->isa); // CHECK: isa: meta First
  show("superclass", (Class)first->superclass); // CHECK: superclass: TestRoot
  show("data replaced", first->data != compiled); // CHECK: data replaced: 1

  volatile struct ClassRecord *second = (void *)[Second class];
  show("one empty table", first->cache == second->cache); // CHECK: one empty table: 1
  [object init];
  show("own table", first->cache != second->cache); // CHECK: own table: 1
}
