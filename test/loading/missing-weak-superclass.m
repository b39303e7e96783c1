// An absent weakly imported class is Nil, as are its subclasses, and its categories are dropped.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

__attribute__((weak_import))
@interface Absent : TestRoot
@end

@interface Orphan : Absent
@end
@implementation Orphan
+ (void)load {
  puts("load Orphan");
}
@end

@interface Grandorphan : Orphan
@end
@implementation Grandorphan
@end

@implementation Absent (Extra)
+ (void)load {
  puts("load category");
}
@end

@implementation Orphan (Extra)
+ (void)load {
  puts("load the orphan's category");
}
@end

int main(void) {
  show("absent", [Absent class]); // CHECK: absent: Nil
  show("subclass", [Orphan class]); // CHECK: subclass: Nil
  show("instance", [Grandorphan new] != nil); // CHECK: instance: 0
  show("by name", objc_getClass("Orphan")); // CHECK: by name: Nil
  show("by name", objc_getClass("Grandorphan")); // CHECK: by name: Nil
}
