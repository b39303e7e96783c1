// Through random histories of retains, pools, weak references and associations, each object has
// the count that a plain counter has, and dies exactly when that reaches zero.
// RUN: %build && %run %t 2>&1 | %check
// RUN: env OBJC_DISABLE_NONPOINTER_ISA=YES %run %t 2 2>&1 | %check

#include "random.h"
#include "test.h"

enum { kObjects = 12, kVariables = 40, kDeepestPool = 16, kMostPooled = 4096, kNone = -1 };

static struct {
  id object;
  long owned; // by the test itself
  long count;
  long associated; // an object with a higher number, so that there is no cycle
  int isDeallocated;
} model[kObjects];

static id variables[kVariables];
static long referents[kVariables];

static long pooled[kMostPooled], pooledCount;
static struct {
  void *token;
  long start;
} pools[kDeepestPool];
static long depth;

@interface Counted : TestRoot {
@public
  long index;
}
@end
@implementation Counted
- (void)dealloc {
  EXPECT(model[index].isDeallocated++, 0);
  [super dealloc];
}
@end

static void dropInModel(long index) {
  if (index == kNone || --model[index].count > 0)
    return;
  for (long i = 0; i < kVariables; i++)
    if (referents[i] == index)
      referents[i] = kNone;
  dropInModel(model[index].associated);
}

static void make(long index) {
  Counted *object = [Counted new];
  object->index = index;
  model[index] = (typeof(model[0])){object, 1, 1, kNone, 0};
}

static void retain(long index, long times) {
  model[index].owned += times;
  model[index].count += times;
  while (times-- > 0)
    times & 1 ? objc_retain(model[index].object) : [model[index].object retain];
}

static void release(long index, long times) {
  for (; times > 0; times--, model[index].owned--) {
    times & 1 ? objc_release(model[index].object) : [model[index].object release];
    dropInModel(index);
  }
}

static void push(void) {
  pools[depth].token = objc_autoreleasePoolPush();
  pools[depth++].start = pooledCount;
}

static void popTo(long level) {
  objc_autoreleasePoolPop(pools[depth = level].token);
  while (pooledCount > pools[level].start)
    dropInModel(pooled[--pooledCount]);
}

static void changeVariable(long index) {
  long target = randomBelow(kVariables), source = (target + 1) % kVariables;
  long choice = randomBelow(4);
  if (choice < 2) {
    objc_storeWeak(&variables[target], model[index].object);
    referents[target] = index;
    return;
  }
  objc_destroyWeak(&variables[target]);
  referents[target] = referents[source];
  if (choice == 2) {
    objc_copyWeak(&variables[target], &variables[source]);
  } else {
    objc_moveWeak(&variables[target], &variables[source]);
    objc_storeWeak(&variables[source], nil);
    referents[source] = kNone;
  }
}

static void associate(long index) {
  long value = randomBelow(kObjects);
  value = value > index && model[value].count ? value : kNone;
  objc_setAssociatedObject(model[index].object, model, value == kNone ? nil : model[value].object,
                           OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  if (value != kNone)
    model[value].count++;
  dropInModel(model[index].associated);
  model[index].associated = value;
}

static void change(long index) {
  long owned = model[index].owned;
  switch (randomBelow(8)) {
  case 0:
    // Now and then, more than the count word holds.
    retain(index, randomBelow(32) ? 1 : randomBelow(20000));
    break;
  case 1:
    release(index, randomBelow(2) ? owned : randomBelow(owned + 1));
    break;
  case 2:
    if (owned && depth && pooledCount < kMostPooled) {
      objc_autorelease(model[index].object);
      model[index].owned--;
      pooled[pooledCount++] = index;
    }
    break;
  case 3:
    if (depth < kDeepestPool && randomBelow(4))
      push();
    else if (depth)
      popTo(randomBelow(depth));
    break;
  case 4:
    associate(index);
    break;
  default:
    changeVariable(index);
  }
}

static void compare(void) {
  for (long index = 0; index < kObjects; index++) {
    EXPECT(model[index].isDeallocated, model[index].count == 0);
    if (model[index].count)
      EXPECT([model[index].object retainCount], model[index].count);
  }
  for (long i = 0; i < kVariables; i++) {
    id loaded = objc_loadWeakRetained(&variables[i]);
    EXPECT(loaded, referents[i] == kNone ? nil : model[referents[i]].object);
    objc_release(loaded);
  }
}

int main(int argc, char **argv) {
  takeSeed(argc, argv); // CHECK: seed: {{[0-9]+}}
  memset(referents, kNone, sizeof referents);
  for (long index = 0; index < kObjects; index++)
    make(index);
  for (long step = 0; step < 4000; step++) {
    long index = randomBelow(kObjects);
    model[index].count ? change(index) : make(index);
    compare();
  }
  if (depth)
    popTo(0);
  for (long index = 0; index < kObjects; index++)
    release(index, model[index].owned);
  compare();
  show("live", liveObjects()); // CHECK: live: 0
}
