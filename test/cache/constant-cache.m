// A constant cache holds a class's whole method set before use, and gives way when methods change.
// The GNU ABIs have none: see gnustep/no-constant-cache.m.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

enum { Count = 40 };

@interface Resolving : TestRoot
@end
@implementation Resolving
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  return sel_isEqual(selector, @selector(onDemand)) && addLongMethod(self, selector, returnThree);
}
@end

static long countCached(Class cls) {
  long cached = 0;
  for (long i = 0; i < Count; i++)
    cached += cachedImp(cls, numberedSelector(i)) == (IMP)returnSelectorNumber;
  return cached;
}

static long countRight(id object) {
  long right = 0;
  for (long i = 0; i < Count; i++)
    right += sendLong(object, numberedSelector(i)) == i;
  return right;
}

static id makePreoptimized(Class superclass) {
  Class cls = makeSubclass(superclass);
  for (long i = 0; i < Count; i++)
    addLongMethod(cls, numberedSelector(i), returnSelectorNumber);
  id object = [cls alloc];
  class_preoptimizeCache_np(cls);
  return object;
}

int main(void) {
  Class parent = makeSubclass([Resolving class]);
  SEL inherited = sel_registerName("inherited"), init = sel_registerName("init");
  addLongMethod(parent, inherited, returnOne);
  id object = makePreoptimized(parent);
  Class cls = object_getClass(object);
  show("cached before any send", countCached(cls)); // CHECK: cached before any send: 40

  int before, after;
  free(class_copyImpCache(cls, &before));
  show("right", countRight(object)); // CHECK: right: 40
  show("inherited", sendLong(object, inherited)); // CHECK: inherited: 1
  show("from the root", sendLong(object, init) == (long)object); // CHECK: from the root: 1
  free(class_copyImpCache(cls, &after));
  show("entries added", after - before); // CHECK: entries added: 0

  // Whatever the constant cache leaves out is cached by the ancestor that it falls back on.
  int holders = 0;
  for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
    holders += cachedImp(ancestor, init) != NULL;
  show("caches that hold -init", holders); // CHECK: caches that hold -init: 1

  class_replaceMethod(cls, numberedSelector(5), (IMP)returnTwo, "q16@0:8");
  show("replaced", sendLong(object, numberedSelector(5))); // CHECK: replaced: 2
  show("the others", countRight(object)); // CHECK: the others: 39
  addLongMethod(cls, @selector(added), returnOne);
  show("added", sendLong(object, @selector(added))); // CHECK: added: 1
  show("fills again", cachedImp(cls, @selector(added)) != NULL); // CHECK: fills again: 1

  object = makePreoptimized(parent);
  class_replaceMethod(parent, inherited, (IMP)returnTwo, "q16@0:8");
  show("changed above", sendLong(object, inherited)); // CHECK: changed above: 2

  object = makePreoptimized(parent);
  show("resolved", sendLong(object, @selector(onDemand))); // CHECK: resolved: 3
}
