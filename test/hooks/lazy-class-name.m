// A class whose metadata has no name is named by the hook, once, when the name is first needed.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "apple-metadata.h"

// The metaclass of a nameless class points back at it, in place of a layout string.
static struct ClassRecord nameless;
static struct ReadOnlyData metaData = {IsMetaclass, 40, 40, (const uint8_t *)&nameless};
static struct ReadOnlyData data = {0, 8, 8};
static struct ClassRecord meta = {testRootMetaclass, testRootMetaclass, emptyCache, NULL,
                                  &metaData};
static struct ClassRecord nameless = {&meta, testRootClass, emptyCache, NULL, &data};

static objc_hook_lazyClassNamer below;

static const char *name(Class cls) {
  if (cls != (Class)&nameless)
    return below(cls);
  puts("naming");
  return "NamedLate";
}

int main(void) {
  objc_setHook_lazyClassNamer(name, &below);
  Class cls = objc_readClassPair((Class)&nameless, &(objc_image_info){});
  id object = [cls new];
  puts("in use"); // CHECK: in use
  show("class", object_getClass(object));
  // CHECK: naming
  // CHECK: class: NamedLate
  show("metaclass", object_getClass(cls)); // CHECK: metaclass: meta NamedLate
}
