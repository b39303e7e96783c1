// A for-in loop reports a changed collection to the handler, and aborts if there is none.
// RUN: %build && %run %t handler | %check
// RUN: %aborts %t | FileCheck %s --check-prefix=FATAL

#include "test.h"

typedef struct {
  unsigned long state;
  id *items;
  unsigned long *mutations;
  unsigned long extra[5];
} EnumerationState;

static unsigned long mutations;

@interface Pair : TestRoot
@end
@implementation Pair
- (unsigned long)countByEnumeratingWithState:(EnumerationState *)state
                                     objects:(id *)buffer
                                       count:(unsigned long)capacity {
  buffer[0] = buffer[1] = self;
  state->items = buffer;
  state->mutations = &mutations;
  return state->state++ ? 0 : 2;
}
@end

static void handler(id collection) { show("mutated", [collection class]); }

int main(int argc, char **argv) {
  if (argc > 1)
    objc_setEnumerationMutationHandler(handler);
  Pair *pair = [Pair new];
  printf("collection %p\n", pair); // CHECK: collection {{.*}}
  for (id item in pair) {
    show("item", [item class]);
    mutations++;
  }
  // CHECK: item: Pair
  // CHECK: mutated: Pair
  // CHECK: item: Pair

  // FATAL: collection [[ADDRESS:0x[0-9a-f]+]]
  // FATAL: objc[{{[0-9]+}}]: {{.*}}[[ADDRESS]]
}
