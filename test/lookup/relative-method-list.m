// A read-only list of 12-byte relative entries can be searched, described and given new IMPs.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "apple-metadata.h"

// An entry is three offsets, each from its own field: to a selector reference, types and code.
__asm__(".pushsection .rodata\n"
        ".Lleft: .asciz \"left\"\n"
        ".Lright: .asciz \"right\"\n"
        ".Ltypes: .asciz \"q16@0:8\"\n"
        ".balign 8\n"
        "relativeList: .long 0x80000000 + 12, 2\n"
        ".long .LrightReference - ., .Ltypes - ., returnTwo - .\n"
        ".long .LleftReference - ., .Ltypes - ., returnOne - .\n"
        ".popsection\n"
        ".pushsection objc_selrefs, \"aw\"\n"
        ".balign 8\n"
        ".LleftReference: .quad .Lleft\n"
        ".LrightReference: .quad .Lright\n"
        ".popsection");
extern const char relativeList[];

DEFINE_CLASS(Compact, relativeList);
LIST_IN("objc_classlist", CompactClass);

static void report(id object) {
  printf("%ld %ld\n", sendLong(object, @selector(left)), sendLong(object, @selector(right)));
}

int main(void) {
  Class cls = objc_getClass("Compact");
  id object = [cls new];
  report(object); // CHECK: 1 2

  unsigned count;
  free(class_copyMethodList(cls, &count));
  show("methods", count); // CHECK: methods: 2
  Method left = class_getInstanceMethod(cls, @selector(left));
  show("name", method_getName(left)); // CHECK: name: left
  show("types", method_getTypeEncoding(left)); // CHECK: types: q16@0:8
  show("IMP", method_getImplementation(left) == (IMP)returnOne); // CHECK: IMP: 1

  show("old", method_setImplementation(left, (IMP)returnThree) == (IMP)returnOne); // CHECK: old: 1
  report(object); // CHECK: 3 2
  method_exchangeImplementations(left, class_getInstanceMethod(cls, @selector(right)));
  report(object); // CHECK: 2 3
  show("invoked", ((long (*)(id, Method))method_invoke)(object, left)); // CHECK: invoked: 2
}
