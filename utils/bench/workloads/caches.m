// Sends that exercise the method cache: many classes, many selectors, cold and constant caches.

#include "crowd.h"

#include <dlfcn.h>

// Too long for a branch predictor to learn.
enum { SequenceLength = 1 << 16 };

typedef struct {
  unsigned short object, selector;
} Choice;

static Choice *chooseAtRandom(long objects, long selectors) {
  CHECK(objects <= 1 << 16 && selectors <= 1 << 16);
  Choice *choices = allocateArray(SequenceLength, sizeof(Choice));
  unsigned long state = 1;
  for (long i = 0; i < SequenceLength; i++) {
    choices[i].object = nextRandom(&state) % objects;
    choices[i].selector = nextRandom(&state) % selectors;
  }
  return choices;
}

__attribute__((noinline)) static long sendSequence(const Choice *choices, id *objects,
                                                   SEL *selectors) {
  long total = 0;
  for (long i = 0; i < SequenceLength; i++)
    total = sendStep(objects[choices[i].object], selectors[choices[i].selector], total);
  return total;
}

static void timeSequence(Bench *bench, const Choice *choices, id *objects, SEL *selectors,
                         long expected) {
  CHECK(sendSequence(choices, objects, selectors) == expected);
  bench->operations = SequenceLength;
  REPEAT { CHECK(sendSequence(choices, objects, selectors) == expected); }
}

// Every method has the same code, so that the time is the lookup's and not a mispredicted jump's.
static void timeRandomSends(Bench *bench, id *objects) {
  timeSequence(bench, chooseAtRandom(bench->size, CrowdMethods), objects, crowdSelectors,
               SequenceLength);
}

WORKLOAD(randomSends) { timeRandomSends(bench, makeCrowd(bench->size, makeCrowdClass)); }

// As in real programs, half of a class's selectors are common to all, and half are its own.
WORKLOAD(randomSendsOfOwnSelectors) {
  enum { Own = CrowdMethods / 2, Common = CrowdMethods - Own };
  long count = Common + bench->size * Own;
  CHECK(count <= 1 << 16);
  Name *classNames = makeNames(bench->size, "");
  Name *names = makeNames(count, ":");
  SEL *selectors = allocateArray(count, sizeof(SEL));
  id *objects = allocateArray(bench->size, sizeof(id));
  CHECK([Crowd class]);
  for (long i = 0; i < count; i++)
    selectors[i] = i < Common ? crowdSelectors[i] : sel_registerName(names[i]);
  for (long i = 0; i < bench->size; i++) {
    SEL itsSelectors[CrowdMethods];
    for (int method = 0; method < CrowdMethods; method++)
      itsSelectors[method] = selectors[method < Common ? method : method + i * Own];
    objects[i] = class_createInstance(makeClassWith(classNames[i], itsSelectors), 0);
  }
  Choice *choices = chooseAtRandom(bench->size, CrowdMethods);
  for (long i = 0; i < SequenceLength; i++)
    if (choices[i].selector >= Common)
      choices[i].selector += choices[i].object * Own;
  timeSequence(bench, choices, objects, selectors, SequenceLength);
}

WORKLOAD(randomSendsToVariedMethods) {
  id *objects = makeCrowd(bench->size, makeVariedClass);
  Choice *choices = chooseAtRandom(bench->size, CrowdMethods);
  long expected = 0;
  for (long i = 0; i < SequenceLength; i++)
    expected += choices[i].selector + 1;
  timeSequence(bench, choices, objects, crowdSelectors, expected);
}

WORKLOAD(randomReceivers) {
  id *objects = makeCrowd(bench->size, makeCrowdClass);
  Choice *choices = chooseAtRandom(bench->size, 1);
  long total = 0;
  bench->operations = SequenceLength;
  REPEAT {
    for (long i = 0; i < SequenceLength; i++)
      total = [objects[choices[i].object] step0:total];
  }
  CHECK(total == bench->done * SequenceLength);
}

// Returns a class with a method for each of some new selectors. They are a random few of those
// registered, as a real class's are, since evenly spaced addresses never collide in a cache.
static Class makeWideClass(SEL *selectors, long count) {
  enum { MostSkipped = 16 };
  Class cls = objc_allocateClassPair([Crowd class], "ManySelectors", 0);
  Name *names = makeNames(count * MostSkipped, ":");
  unsigned long state = 1;
  for (long i = 0; i < count; i++) {
    for (long left = 1 + nextRandom(&state) % MostSkipped; left > 0; left--)
      selectors[i] = sel_registerName(*names++);
    CHECK(class_addMethod(cls, selectors[i], (IMP)addSteps[1], STEP_TYPES));
  }
  objc_registerClassPair(cls);
  return cls;
}

// A thousand classes are each sent all the selectors that they inherit. Its memory is what counts.
WORKLOAD(fillThousandCaches) {
  enum { Classes = 1000 };
  SEL *selectors = allocateArray(bench->size, sizeof(SEL));
  Class base = makeWideClass(selectors, bench->size);
  Name *names = makeNames(Classes, "");
  long total = 0;
  bench->limit = 1;
  REPEAT {
    for (long i = 0; i < Classes; i++) {
      Class cls = objc_allocateClassPair(base, names[i], 0);
      objc_registerClassPair(cls);
      id object = class_createInstance(cls, 0);
      for (long each = 0; each < bench->size; each++)
        total = sendStep(object, selectors[each], total);
    }
  }
  CHECK(total == Classes * bench->size);
}

WORKLOAD(randomSelectors) {
  SEL *selectors = allocateArray(bench->size, sizeof(SEL));
  Class cls = makeWideClass(selectors, bench->size);
  id object = class_createInstance(cls, 0);
  timeSequence(bench, chooseAtRandom(1, bench->size), &object, selectors, SequenceLength);
}

// The class's first message of all, so this includes +initialize.
WORKLOAD(firstSend) {
  id *objects = makeCrowd(bench->size, makeCrowdClass);
  long total = 0;
  bench->operations = bench->size;
  bench->limit = 1;
  REPEAT {
    for (long i = 0; i < bench->size; i++)
      total = [objects[i] step0:total];
  }
  CHECK(total == bench->size);
}

static void timeFirstSendOfEachSelector(Bench *bench, id *objects) {
  long total = 0;
  for (long i = 0; i < bench->size; i++)
    total = [objects[i] step0:total];
  bench->operations = bench->size * (CrowdMethods - 1);
  bench->limit = 1;
  REPEAT {
    for (long i = 0; i < bench->size; i++)
      for (int method = 1; method < CrowdMethods; method++)
        total = sendStep(objects[i], crowdSelectors[method], total);
  }
  CHECK(total == bench->size * CrowdMethods);
}

WORKLOAD(firstSendOfEachSelector) {
  timeFirstSendOfEachSelector(bench, makeCrowd(bench->size, makeCrowdClass));
}

// By name, because GCC's library does not export object_getClass.
static Class *classesOf(id *objects, long count) {
  Class *classes = allocateArray(count, sizeof(Class));
  for (long i = 0; i < count; i++)
    classes[i] = objc_getClass(object_getClassName(objects[i]));
  return classes;
}

// The function is found by name, so that the same binary still loads on a runtime that lacks it.
static void makeCachesConstant(Class *classes, long count) {
  BOOL (*preoptimize)(Class) = dlsym(RTLD_DEFAULT, "class_preoptimizeCache_np");
  if (!preoptimize)
    unavailable();
  for (long i = 0; i < count; i++)
    CHECK(preoptimize(classes[i]));
}

static id *makeInitializedCrowd(long count) {
  id *objects = makeCrowd(count, makeCrowdClass);
  for (long i = 0; i < count; i++)
    CHECK([objects[i] step0:0] == 1);
  return objects;
}

static id *makeConstantCrowd(long count) {
  id *objects = makeInitializedCrowd(count);
  makeCachesConstant(classesOf(objects, count), count);
  return objects;
}

WORKLOAD(constantRandomSends) { timeRandomSends(bench, makeConstantCrowd(bench->size)); }

WORKLOAD(constantFirstSendOfEachSelector) {
  timeFirstSendOfEachSelector(bench, makeConstantCrowd(bench->size));
}

WORKLOAD(buildConstantCache) {
  id *objects = makeInitializedCrowd(bench->size);
  Class *classes = classesOf(objects, bench->size);
  bench->operations = bench->size;
  bench->limit = 1;
  REPEAT { makeCachesConstant(classes, bench->size); }
  for (long i = 0; i < bench->size; i++)
    CHECK(sendStep(objects[i], crowdSelectors[i % CrowdMethods], 0) == 1);
}
