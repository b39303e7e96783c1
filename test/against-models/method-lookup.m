// In random hierarchies under random changes, each send finds what a naive search finds.
// RUN: %build && %run %t | %check
// RUN: env OBJC_CACHE_POLICY=classic %run %t 2 | %check

#include "numbered-methods.h"
#include "random.h"
#include "test.h"

enum { kClasses = 24, kSelectors = 48, kNone = -1 };
enum Side { kInstanceSide, kClassSide };

// Class 0 is a root. Each other class's superclass has a lower number.
static struct {
  Class cls;
  id instance;
  long superclass;
  long methods[2][kSelectors];
} model[kClasses];

__attribute__((objc_root_class))
@interface Root {
  Class isa;
}
@end
@implementation Root
@end

// The compiler's selectors, which under GNUstep's ABIs are other keys for the same names.
static SEL compiledSelector(long number) {
  SEL compiled[] = {
    @selector(method0),
    @selector(method1),
    @selector(method2),
    @selector(method3)
  };
  return number < 4 && randomBelow(2) ? compiled[number] : numberedSelector(number);
}

static long *findNaively(long index, long side, long selector) {
  for (long at = index; at != kNone; at = model[at].superclass)
    if (model[at].methods[side][selector] != kNone)
      return &model[at].methods[side][selector];
  return side == kClassSide ? findNaively(0, kInstanceSide, selector) : NULL;
}

static Class classOf(long index, long side) {
  return side == kClassSide ? object_getClass(model[index].cls) : model[index].cls;
}

static void makeClass(long index) {
  model[index].superclass = index ? randomBelow(index) : kNone;
  model[index].cls =
      index ? makeSubclass(model[model[index].superclass].cls) : (Class)objc_getClass("Root");
  model[index].instance = class_createInstance(model[index].cls, 0);
  memset(model[index].methods, kNone, sizeof model[index].methods);
}

static void remakeIfLeaf(long index) {
  for (long other = 0; other < kClasses; other++)
    if (model[other].superclass == index)
      return;
  object_dispose(model[index].instance);
  objc_disposeClassPair(model[index].cls);
  makeClass(index);
}

static void compare(long index, long side, long selector) {
  long *expected = findNaively(index, side, selector);
  SEL sel = compiledSelector(selector);
  EXPECT(class_respondsToSelector(classOf(index, side), sel), expected != NULL);
  if (!expected)
    return;
  EXPECT(sendLong(side == kClassSide ? model[index].cls : model[index].instance, sel), *expected);
  EXPECT(class_getMethodImplementation(classOf(index, side), sel), numberedMethods[*expected]);
}

static void change(long index, long side, long selector) {
  Class cls = classOf(index, side);
  SEL sel = compiledSelector(selector);
  long *own = &model[index].methods[side][selector], *found = findNaively(index, side, selector);
  long answer = randomBelow(256);
  switch (randomBelow(8)) {
  case 0:
    EXPECT(class_addMethod(cls, sel, numberedMethods[answer], "q16@0:8"), *own == kNone);
    *own = *own == kNone ? answer : *own;
    break;
  case 1:
    // GCC's dialect replaces an inherited method where it is.
    if (OBJC_ABI_GCC && found)
      own = found;
    EXPECT(class_replaceMethod(cls, sel, numberedMethods[answer], "q16@0:8"),
           *own == kNone ? NULL : numberedMethods[*own]);
    *own = answer;
    break;
  case 2:
    if (found) {
      EXPECT(method_setImplementation(class_getInstanceMethod(cls, sel), numberedMethods[answer]),
             numberedMethods[*found]);
      *found = answer;
    }
    break;
  case 3: {
    long otherIndex = randomBelow(kClasses), otherSelector = randomBelow(kSelectors);
    long *other = findNaively(otherIndex, side, otherSelector);
    if (found && other) {
      method_exchangeImplementations(
          class_getInstanceMethod(cls, sel),
          class_getInstanceMethod(classOf(otherIndex, side), numberedSelector(otherSelector)));
      answer = *found;
      *found = *other;
      *other = answer;
    }
    break;
  }
  case 4:
    if (index) {
      model[index].superclass = randomBelow(index);
      class_setSuperclass(model[index].cls, model[model[index].superclass].cls);
    }
    break;
  case 5:
    remakeIfLeaf(index);
    break;
  case 6:
    _objc_flush_caches(cls);
    break;
  case 7:
    class_preoptimizeCache_np(cls);
    break;
  }
}

int main(int argc, char **argv) {
  takeSeed(argc, argv); // CHECK: seed: {{[0-9]+}}
  for (long index = 0; index < kClasses; index++)
    makeClass(index);
  for (long step = 0; step < 1000; step++) {
    long side = randomBelow(2), selector = randomBelow(1 + randomBelow(kSelectors));
    change(randomBelow(kClasses), side, selector);
    for (long index = 0; index < kClasses; index++) {
      compare(index, side, selector);
      compare(index, randomBelow(2), randomBelow(kSelectors));
    }
  }
  puts("all agree"); // CHECK: all agree
}
