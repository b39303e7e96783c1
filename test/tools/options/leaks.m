// --leaks lists the objects that nothing reaches, by class and by the line that allocated them.
// RUN: %build -g && %herald run %program leak 2>&1 | count 0
// RUN: %herald run --leaks %program leak 2>&1 | FileCheck %s
// RUN: %herald run --leaks --zombies %program leak 2>&1 | FileCheck %s
// RUN: %if native && mimalloc %{ LD_PRELOAD=libmimalloc.so.2 OBJC_DEBUG_LEAKS=YES %run %t leak 2>&1 \
// RUN:   | FileCheck %s %} %else %{ true %}
// RUN: %herald run --leaks=fail %program 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: (%herald run --leaks=fail %program leak || echo "status $?") | grep -x 'status 23'

// NONE: LEAKS: 0 objects leaked, of 4 alive at exit
// NONE-NEXT: LEAKS: leaving out 1 unreachable object that +initialize or +load made.
// CHECK: LEAKS: 8 objects leaked, of 12 alive at exit

#include "test.h"

@interface Box : TestRoot {
@public
  id partner;
  id *contents;
}
@end
@implementation Box
@end

@interface Item : TestRoot
@end
@implementation Item
+ (void)initialize {
  [TestRoot new];
}
@end

Box *kept;

static void fill(Box *box) {
  box->contents = realloc(malloc(1), 100 * sizeof(id));
  box->contents[99] = [Item new];
}

int main(int argc, char **argv) {
  fill(kept = [Box new]);
  Item *onStack = [Item new];
  [[Item new] release];
  if (argc > 1) {
    // CHECK-NEXT: LEAKS: 1 retain cycle: Box.partner -> Box.partner -> Box, if those ivars retain
    // CHECK-NEXT: LEAKS: 3 Box, allocated at:
    // CHECK: main at {{.*}}leaks.m:[[@LINE+2]]
    for (int count = 0; count < argc + 1; ++count)
      fill([Box new]);
    // CHECK-DAG: main at {{.*}}leaks.m:[[@LINE+1]]
    Box *first = [Box new];
    // CHECK-DAG: main at {{.*}}leaks.m:[[@LINE+1]]
    first->partner = [Box new];
    ((Box *)first->partner)->partner = first;
    first = nil;
    // CHECK: LEAKS: those hold:
    // CHECK-NEXT: LEAKS: 3 Item from
    kept->partner = onStack;
    return 0;
  }
  // A variable of a function that has not returned is a reference.
  void (*volatile leave)(int) = exit;
  leave(0);
  [onStack release];
}
