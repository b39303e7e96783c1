// Making classes and selectors, loading images, and changing methods.

#include "crowd.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

WORKLOAD(makeClass) {
  Name *names = makeNames(bench->size, "");
  Class *classes = allocateArray(bench->size, sizeof(Class));
  bench->operations = bench->size;
  bench->limit = 1;
  REPEAT {
    for (long i = 0; i < bench->size; i++)
      classes[i] = makeCrowdClass(names[i]);
  }
  for (long i = 0; i < bench->size; i++)
    CHECK((Class)objc_getClass(names[i]) == classes[i]);
  CHECK(sendStep([classes[bench->size - 1] new], crowdSelectors[CrowdMethods - 1], 0) == 1);
}

WORKLOAD(makeSelector) {
  Name *names = makeNames(bench->size, ":");
  SEL *selectors = allocateArray(bench->size, sizeof(SEL));
  bench->operations = bench->size;
  bench->limit = 1;
  REPEAT {
    for (long i = 0; i < bench->size; i++)
      selectors[i] = sel_registerName(names[i]);
  }
  for (long i = 0; i < bench->size; i++)
    CHECK(strcmp(sel_getName(selectors[i]), names[i]) == 0);
}

// Each image is a copy of plugin.m with a class name of its own. The time includes dlopen's.
WORKLOAD(loadImage) {
  const char *directory = getenv("BENCH_PLUGINS");
  CHECK(directory != NULL);
  bench->operations = bench->size;
  bench->limit = 1;
  REPEAT {
    for (int i = 0; i < bench->size; i++) {
      char text[4096];
      snprintf(text, sizeof text, "%s/%04d.so", directory, i);
      CHECK(dlopen(text, RTLD_NOW) != NULL);
      snprintf(text, sizeof text, "Plugin%04d", i);
      CHECK(sendStep((id)objc_getClass(text), @selector(step0:), 0) == 1);
    }
  }
}

static void checkEverySubclassAdds(id *objects, long count, long amount) {
  for (long i = 0; i < count; i++)
    CHECK([objects[i] step0:0] == amount);
}

// Changes follow one another with no send in between.
WORKLOAD(changeBaseMethod) {
  id *objects = makeCrowd(bench->size, makeEmptyClass);
  Method method = class_getInstanceMethod([Crowd class], crowdSelectors[0]);
  checkEverySubclassAdds(objects, bench->size, 0);
  long amount = 0;
  REPEAT {
    amount = amount == 1 ? 2 : 1;
    method_setImplementation(method, (IMP)addSteps[amount]);
  }
  checkEverySubclassAdds(objects, bench->size, amount);
}

// Every subclass has used the method once, and one of them does so between changes.
WORKLOAD(changeBaseMethodAndSend) {
  id *objects = makeCrowd(bench->size, makeEmptyClass);
  Method method = class_getInstanceMethod([Crowd class], crowdSelectors[0]);
  checkEverySubclassAdds(objects, bench->size, 0);
  long amount = 0;
  REPEAT {
    amount = amount == 1 ? 2 : 1;
    method_setImplementation(method, (IMP)addSteps[amount]);
    CHECK([objects[0] step0:0] == amount);
  }
  checkEverySubclassAdds(objects, bench->size, amount);
}

// Every subclass uses the method between changes, so each change finds every cache full.
WORKLOAD(changeBaseMethodInUse) {
  id *objects = makeCrowd(bench->size, makeEmptyClass);
  Method method = class_getInstanceMethod([Crowd class], crowdSelectors[0]);
  checkEverySubclassAdds(objects, bench->size, 0);
  long amount = 0;
  bench->operations = bench->size;
  REPEAT {
    amount = amount == 1 ? 2 : 1;
    method_setImplementation(method, (IMP)addSteps[amount]);
    pauseClock();
    checkEverySubclassAdds(objects, bench->size, amount);
    resumeClock();
  }
}

WORKLOAD(exchangeMethodsAndSend) {
  id object = makeCrowd(1, makeVariedClass)[0];
  Method first = class_getInstanceMethod(object_getClass(object), crowdSelectors[0]);
  Method second = class_getInstanceMethod(object_getClass(object), crowdSelectors[1]);
  long amount = 1;
  REPEAT {
    method_exchangeImplementations(first, second);
    amount = 3 - amount;
    CHECK([object step0:0] == amount);
  }
}
