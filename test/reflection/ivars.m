// A class lists its own ivars in order, with their types and offsets, and finds inherited ones.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Base : TestRoot {
  double real;
}
@end
@implementation Base
@end

@interface Thing : Base {
  int number;
  short pair[2];
  const char *text;
}
@end
@implementation Thing
@end

int main(void) {
  unsigned count;
  Ivar *ivars = class_copyIvarList([Thing class], &count);
  show("count", count); // CHECK: count: 3
  for (Ivar *ivar = ivars; *ivar; ivar++)
    printf("%s %s %td\n", ivar_getName(*ivar), ivar_getTypeEncoding(*ivar), ivar_getOffset(*ivar));
  // CHECK: number i 16
  // CHECK: pair [2s] 20
  // CHECK: text {{r?}}* 24
  free(ivars);

  show("inherited", ivar_getOffset(class_getInstanceVariable([Thing class], "real")));
  // CHECK: inherited: 8
  show("a subclass's", class_getInstanceVariable([Base class], "text") != NULL);
  // CHECK: a subclass's: 0
  ivars = class_copyIvarList(makeSubclass([Thing class]), &count);
  printf("none: %d %u\n", ivars == NULL, count); // CHECK: none: 1 0
}
