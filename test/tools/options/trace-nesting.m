// The trace shows how messages nest, and goes to a file if asked. A message that its pattern leaves
// out is cached, and so costs nothing.
// RUN: %build -O0 && %herald run '--trace=-[Doll *]' --output=%t.log %program > %t.out 2>&1
// RUN: cat %t.out %t.log | %check --strict-whitespace

#include "test.h"

#include <objc/objc-internal.h>

static id other;

@interface Doll : TestRoot
@end

@implementation Doll
- (void)knock {
}
- (void)open:(int)dolls {
  if (dolls > 0)
    [self open:dolls - 1];
  else
    @throw other;
}
@end

@interface Other : Doll
@end
@implementation Other
@end

static int isCached(Class cls, const char *name) {
  int count = 0, found = 0;
  objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
  while (count-- > 0)
    found |= strcmp(sel_getName(entries[count].sel), name) == 0;
  return found;
}

// Its frame is deeper than those of the methods that have returned.
static void knockFromBelow(Doll *doll) {
  volatile char room[4096] = {0};
  (void)room;
  [doll knock];
}

int main(void) {
  Doll *doll = class_createInstance([Doll class], 0);
  other = class_createInstance([Other class], 0);
  @try {
    [doll open:2];
  } @catch (id thrown) {
    knockFromBelow(doll);
  }
  [other knock];
  printf("%p: %d %d\n", doll, isCached([Doll class], "knock"), isCached([Other class], "knock"));
}
// CHECK:[[DOLL:0x[0-9a-f]+]]: 0 1
// CHECK:{{.*}}: TRACE: thread [[#]] -[Doll open:] <Doll [[DOLL]]>
// CHECK:{{.*}}: TRACE: thread [[#]]   -[Doll open:] <Doll [[DOLL]]>
// CHECK:{{.*}}: TRACE: thread [[#]]     -[Doll open:] <Doll [[DOLL]]>
// CHECK:{{.*}}: TRACE: thread [[#]] -[Doll knock] <Doll [[DOLL]]>
