#include "crowd.h"

#include <stdio.h>

// clang-format off
#define EACH_METHOD(X)                                                                             \
  X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11)                                    \
  X(12) X(13) X(14) X(15) X(16) X(17) X(18) X(19) X(20) X(21) X(22) X(23)
#define DEFINE_ADD(n) static long add##n(id self, SEL selector, long total) { return total + n; }
#define LIST_ADD(n) add##n,
#define DEFINE_METHOD(n) - (long)step##n:(long)total { return total; }
#define NOTE_SELECTOR(n) crowdSelectors[n] = @selector(step##n:);
// clang-format on

SEL crowdSelectors[CrowdMethods];

EACH_METHOD(DEFINE_ADD)
DEFINE_ADD(24)

Step *const addSteps[] = {EACH_METHOD(LIST_ADD) add24};

@implementation Crowd
+ (void)initialize {
  if (!crowdSelectors[0]) {
    EACH_METHOD(NOTE_SELECTOR)
  }
}

EACH_METHOD(DEFINE_METHOD)
@end

Name *makeNames(long count, const char *suffix) {
  static int serial;
  Name *names = allocateArray(count, sizeof(Name));
  for (long i = 0; i < count; i++)
    snprintf(names[i], NameSize, "Generated%d%s", serial++, suffix);
  return names;
}

static Class makeClassOf(const char *name, const SEL *selectors, int methods, int stride) {
  Class cls = objc_allocateClassPair([Crowd class], name, 0);
  CHECK(cls != Nil);
  for (int i = 0; i < methods; i++)
    CHECK(class_addMethod(cls, selectors[i], (IMP)addSteps[1 + i * stride], STEP_TYPES));
  objc_registerClassPair(cls);
  return cls;
}

Class makeClassWith(const char *name, const SEL selectors[CrowdMethods]) {
  return makeClassOf(name, selectors, CrowdMethods, 0);
}

Class makeCrowdClass(const char *name) { return makeClassWith(name, crowdSelectors); }

Class makeVariedClass(const char *name) {
  return makeClassOf(name, crowdSelectors, CrowdMethods, 1);
}

Class makeEmptyClass(const char *name) { return makeClassOf(name, NULL, 0, 0); }

id *makeCrowd(long count, Class (*makeClass)(const char *name)) {
  Name *names = makeNames(count, "");
  id *objects = allocateArray(count, sizeof(id));
  for (long i = 0; i < count; i++)
    objects[i] = class_createInstance(makeClass(names[i]), 0);
  return objects;
}
