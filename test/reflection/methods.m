// A method gives its name, code and types; a class lists its categories' methods before its own.
// RUN: %build && %run %t | %check

#include "test.h"

struct Point {
  double x, y;
};

@interface Thing : TestRoot
@end
@implementation Thing
- (struct Point)move:(struct Point *)point by:(int)steps {
  return *point;
}
- (long)hidden {
  return 1;
}
+ (void)prepare {
}
@end

@implementation Thing (Extra)
- (long)hidden {
  return 2;
}
@end

static void showAndFree(const char *label, char *text) {
  show(label, text);
  free(text);
}

int main(void) {
  Class cls = [Thing class];
  Method move = class_getInstanceMethod(makeSubclass(cls), @selector(move:by:));
  show("name", method_getName(move)); // CHECK: name: move:by:
  show("types", method_getTypeEncoding(move)); // CHECK: types: {Point=dd}28@0:8^{Point=dd}16i24
  show("arguments", method_getNumberOfArguments(move)); // CHECK: arguments: 4
  showAndFree("result", method_copyReturnType(move));
  // APPLE: result: {Point=dd}
  // GNUSTEP: result: {Point=dd}
  // GCC: result: {Point=dd}28
  showAndFree("third", method_copyArgumentType(move, 2));
  // APPLE: third: ^{Point=dd}
  // GNUSTEP: third: ^{Point=dd}
  // GCC: third: ^{Point=dd}16
  showAndFree("fifth", method_copyArgumentType(move, 4)); // CHECK: fifth: NULL

  char buffer[8] = "xxxxxxx";
  method_getReturnType(move, buffer, 3);
  show("cut short", buffer); // CHECK: cut short: {Poxxxx
  method_getArgumentType(move, 3, buffer, sizeof buffer);
  printf("padded: %s %d\n", buffer, buffer[6]);
  // APPLE: padded: i 0
  // GNUSTEP: padded: i 0
  // GCC: padded: i24 0

  show("class method", method_getName(class_getClassMethod(cls, @selector(prepare))));
  // CHECK: class method: prepare
  show("on instances", class_getInstanceMethod(cls, @selector(prepare)) != NULL);
  // CHECK: on instances: 0

  unsigned count;
  Method *methods = class_copyMethodList(cls, &count);
  show("count", count); // CHECK: count: 3
  for (Method *method = methods; *method; method++)
    if (sel_isEqual(method_getName(*method), @selector(hidden)))
      show("hidden", CALL(method_getImplementation(*method), long)(nil, NULL));
  // CHECK: hidden: 2
  // CHECK: hidden: 1
  free(methods);

  show("described", method_getDescription(move)->name); // CHECK: described: move:by:
}
