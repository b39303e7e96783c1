// As plugins put random categories on a random hierarchy, sends find what a naive search finds.
// RUN: python3 %S/Inputs/random_categories.py 1 > %t.h
// RUN: %build_plugin -DCLASSES='"%t.h"' -DSTAGE=1 && mv %t.so %t.1.so
// RUN: %build_plugin -DCLASSES='"%t.h"' -DSTAGE=2
// RUN: %build -rdynamic -DCLASSES='"%t.h"' -DSTAGE=0 && %run %t %t.1.so %t.so | %check

#include "test.h"

#include CLASSES

#ifndef PLUGIN
#include "random.h"

// By stage, class, side and selector. 0 stands for no method.
static const long answers[] = {ANSWERS}, *next = answers;

static void compare(id receiver) {
  for (long number = 0; number < kSelectors; number++) {
    SEL selector = numberedSelector(number);
    BOOL responds = class_respondsToSelector(object_getClass(receiver), selector);
    EXPECT(responds ? sendLong(receiver, selector) : 0, *next++);
  }
}

int main(int argc, char **argv) {
  for (int stage = 0; stage < argc; stage++) {
    if (stage)
      openPlugin(argv[stage]);
    for (int index = 0; index < kClasses; index++) {
      char name[16];
      snprintf(name, sizeof name, "C%d", index);
      id cls = (id)objc_getClass(name), instance = [cls new];
      compare(instance);
      compare(cls);
      [instance release];
    }
  }
  show("compared", next - answers); // CHECK: compared: 720
}
#endif
