// Threads that use every part of the runtime at once all get the right results.
// The arguments are a seed and the number of steps for each of 8 threads; utils/stress gives it many.
// With an even seed, 32 threads share those steps.
// RUN: %build -rdynamic %if qemu %{-DEMULATED%}
// RUN: for n in 0 1 2; do \
// RUN:   %clang %S/Inputs/plugin.m -DNUMBER=$n -fPIC -shared %link -lobjc -o %t.$n.so \
// RUN:   || exit; done
// RUN: %run %t 1 %if qemu || sanitizer %{500%} %else %{2000%} | %check
// RUN: %run %t 2 %if qemu || sanitizer %{500%} %else %{2000%} | %check

#include "numbered-methods.h"
#include "random.h"
#include "test.h"

#include <sys/wait.h>

enum { kMostThreads = 32, kLevels = 4, kSelectors = 32, kVersions = 8, kSlots = 4, kPlugins = 3 };

static const char *program;
static long steps = 2000;
// The seed chooses this. It divides kSelectors.
static long threads;
static __thread long thisThread;

#pragma mark Objects that know whether they are alive

enum { kAlive = 0x600D };

@interface Token : TestRoot {
@public
  long state;
  id held;
}
@property(atomic, retain) id held;
@end

@implementation Token
@synthesize held;
- (instancetype)init {
  state = kAlive;
  return self;
}
- (void)dealloc {
  EXPECT(state, kAlive);
  state = 0;
  [held release];
  [super dealloc];
}
@end

static void expectAliveOrNil(Token *token) {
  if (token)
    EXPECT(token->state, kAlive);
}

static Token *shared[kSlots];
static id weakSlots[kSlots];

#pragma mark Objects that count for themselves

// Uses the runtime from inside a -retain, as a tracer does. That may retain more such objects.
static void meddle(id self) {
  static __thread int depth;
  if (depth == 2 || !shared[0])
    return;
  depth++;
  Token *other = shared[randomBelow(kSlots)];
  switch (randomBelow(6)) {
  case 0:
    expectAliveOrNil(other.held);
    break;
  case 1:
    other.held = nil;
    break;
  case 2:
    objc_release(objc_loadWeakRetained(&weakSlots[randomBelow(kSlots)]));
    break;
  case 3:
    expectAliveOrNil(objc_getAssociatedObject(other, shared));
    break;
  case 4:
    EXPECT(objc_getAssociatedObject(self, &depth), nil);
    break;
  default:
    if (!randomBelow(8))
      sched_yield();
  }
  depth--;
}

@interface OwnCount : Token {
  _Atomic long extraOwners;
}
@end

@implementation OwnCount
#ifdef __NEXT_RUNTIME__
- (instancetype)retain {
  meddle(self);
  EXPECT(extraOwners++ >= 0, 1);
  return self;
}
- (oneway void)release {
  if (extraOwners-- == 0)
    [self dealloc];
}
- (BOOL)allowsWeakReference {
  return extraOwners >= 0;
}
- (BOOL)retainWeakReference {
  meddle(self);
  long seen = extraOwners;
  while (seen >= 0 && !__c11_atomic_compare_exchange_weak(&extraOwners, &seen, seen + 1,
                                                          __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
  }
  return seen >= 0;
}
#else
// A weak load has no message with which to ask a GNU class, so this keeps the runtime's count.
- (instancetype)retain {
  meddle(self);
  EXPECT(state, kAlive);
  return [super retain];
}
#endif
@end

static Token *newToken(void) { return randomBelow(4) ? [Token new] : [OwnCount new]; }

#pragma mark Methods

@interface Base : TestRoot
@end
@implementation Base
@end

@interface Base (Numbered)
- (long)method0;
- (long)method1;
@end

// A chain of classes. Selector s always gives s * kVersions + a version, and only the thread
// s % threads changes it. So that thread knows the exact answer, and the others nearly so.
static Class levels[kLevels];
static id instances[kLevels];
static SEL selectors[kSelectors];
static long ownAnswers[kSelectors][kLevels]; // -1 where the class inherits

static int isMine(long number) { return number % threads == thisThread; }

static void expectAnswer(long answer, long level, long number) {
  EXPECT(answer / kVersions, number);
  if (!isMine(number))
    return;
  while (ownAnswers[number][level] < 0)
    level--;
  EXPECT(answer, ownAnswers[number][level]);
}

static void send(void) {
  for (int i = 0; i < 16; i++) {
    long level = randomBelow(kLevels), number = randomBelow(kSelectors);
    expectAnswer(sendLong(instances[level], selectors[number]), level, number);
    expectAnswer([instances[level] method0], level, 0);
    expectAnswer([instances[level] method1], level, 1);
  }
}

static void swizzle(void) {
  long number = randomBelow(kSelectors / threads) * threads + thisThread;
  long level = randomBelow(kLevels), *answers = ownAnswers[number];
  SEL selector = selectors[number];
  if (answers[level] >= 0 && randomBelow(2)) {
    method_exchangeImplementations(class_getInstanceMethod(levels[level], selector),
                                   class_getInstanceMethod(levels[0], selector));
    long top = answers[0];
    answers[0] = answers[level];
    answers[level] = top;
  } else {
    // Odd selectors stay inherited at odd levels.
    level -= number & level & 1;
    answers[level] = number * kVersions + randomBelow(kVersions);
    // Adding comes first, since GCC's dialect would replace an inherited method where it is.
    IMP imp = numberedMethods[answers[level]];
    if (!class_addMethod(levels[level], selector, imp, "q16@0:8"))
      class_replaceMethod(levels[level], selector, imp, "q16@0:8");
  }
  for (level = 0; level < kLevels; level++)
    expectAnswer(sendLong(instances[level], selector), level, number);
}

static void addMethod(void) {
  static __thread long added;
  SEL selector = numberedSelector(kSelectors + added++ * threads + thisThread);
  long answer = randomBelow(256);
  EXPECT(class_respondsToSelector(levels[kLevels - 1], selector), NO);
  EXPECT(class_addMethod(levels[randomBelow(kLevels)], selector, numberedMethods[answer], "q@:"),
         YES);
  EXPECT(class_respondsToSelector(levels[kLevels - 1], selector), YES);
  EXPECT(sendLong(instances[kLevels - 1], selector), answer);
}

static void disturbCache(void) {
  Class cls = levels[randomBelow(kLevels)];
  if (randomBelow(16))
    _objc_flush_caches(cls);
  else
    class_preoptimizeCache_np(cls);
}

#pragma mark Classes

static void makeAndDisposeOfClass(void) {
  char name[32];
  snprintf(name, sizeof name, "Brief%ld", thisThread);
  long level = randomBelow(kLevels), overridden = randomBelow(kSelectors);
  Class cls = objc_allocateClassPair(levels[level], name, 0);
  EXPECT(class_addIvar(cls, "number", sizeof(long), 3, "q"), YES);
  addLongMethod(cls, selectors[overridden], returnThree);
  // GCC's dialect disposes only of a class that is not registered.
  if (!OBJC_ABI_GCC) {
    objc_registerClassPair(cls);
    EXPECT(objc_lookUpClass(name), cls);
  }

  id object = [cls new];
  EXPECT(sendLong(object, selectors[overridden]), 3);
  long inherited = (overridden + 1) % kSelectors;
  expectAnswer(sendLong(object, selectors[inherited]), level, inherited);
  [object release];
  objc_disposeClassPair(cls);
  EXPECT(objc_lookUpClass(name), Nil);
}

// The threads go through these in order, so they often meet in one +initialize.
enum { kLazyClasses = 200 };
static Class lazyClasses[kLazyClasses];
static long initializations[kLazyClasses];

static void countInitialization(Class self, SEL _cmd) {
  sched_yield();
  initializations[class_getVersion(self)]++;
}

static long readInitializations(Class self, SEL _cmd) {
  return initializations[class_getVersion(self)];
}

static void sendFirstMessage(void) {
  static __thread long next;
  EXPECT(sendLong(lazyClasses[next++ % kLazyClasses], @selector(initializations)), 1);
}

static void loadPlugin(void) {
  long number = randomBelow(kPlugins);
  char text[4096];
  snprintf(text, sizeof text, "%s.%ld.so", program, number);
  openPlugin(text);
  snprintf(text, sizeof text, "plugin%ld", number);
  EXPECT(sendLong(instances[randomBelow(kLevels)], sel_registerName(text)), number);
  text[0] = 'P';
  EXPECT(sendLong((id)objc_getClass(text), @selector(loads)), 1);
}

static Class disguises[2];

static void changeClass(void) {
  Token *token = shared[randomBelow(kSlots)];
  object_setClass(token, disguises[randomBelow(2)]);
  long answer = sendLong(token, @selector(disguise));
  EXPECT(answer == 1 || answer == 2, 1);
}

#pragma mark Objects

static void retainMany(void) {
  Token *token = shared[randomBelow(kSlots)];
  // Now and then, more than the count word holds.
  long count = randomBelow(64) ? 8 : 5000;
  for (long i = 0; i < count; i++)
    objc_retain(token);
  EXPECT([token retainCount] > count, 1);
  for (long i = 0; i < count; i++)
    objc_release(token);
}

static void useWeakReferences(void) {
  id own, copy, token = newToken();
  objc_initWeak(&own, token);
  objc_storeWeak(&weakSlots[randomBelow(kSlots)], token);
  objc_copyWeak(&copy, &weakSlots[randomBelow(kSlots)]);
  expectAliveOrNil(objc_loadWeak(&copy));
  EXPECT(objc_loadWeak(&own), token);
  objc_release(token);
  objc_destroyWeak(&copy);
  objc_destroyWeak(&own);

  token = [Token new];
  objc_initWeak(&own, token);
  objc_release(token);
  EXPECT(objc_loadWeak(&own), nil);
  objc_destroyWeak(&own);
}

static void associate(void) {
  Token *owner = shared[randomBelow(kSlots)], *value = [newToken() autorelease];
  objc_setAssociatedObject(value, shared, owner, OBJC_ASSOCIATION_RETAIN);
  objc_setAssociatedObject(owner, &thisThread, value, OBJC_ASSOCIATION_RETAIN);
  objc_setAssociatedObject(owner, shared, value, OBJC_ASSOCIATION_RETAIN);
  expectAliveOrNil(objc_getAssociatedObject(shared[randomBelow(kSlots)], shared));
  EXPECT(objc_getAssociatedObject(owner, &thisThread), value);
}

static void useAtomicProperty(void) {
  shared[randomBelow(kSlots)].held = [newToken() autorelease];
  expectAliveOrNil(shared[randomBelow(kSlots)].held);
}

static void useBlockAsMethod(void) {
  long answer = randomBelow(1000);
  IMP imp = imp_implementationWithBlock(^(id self) {
    return answer;
  });
  EXPECT(CALL(imp, long)(instances[0], selectors[0]), answer);
  EXPECT(imp_removeBlock(imp), YES);
}

static long guardedCounts[kSlots];
static _Atomic long expectedCounts[kSlots];

static void countUnderLock(long slot) {
  @synchronized(shared[slot]) {
    long seen = guardedCounts[slot];
    if (!randomBelow(32))
      sched_yield();
    guardedCounts[slot] = seen + 1;
    if (randomBelow(2))
      countUnderLock(slot + randomBelow(kSlots - slot));
  }
  expectedCounts[slot]++;
}

static void lock(void) { countUnderLock(randomBelow(kSlots)); }

static void throwThroughLock(void) {
  id thrown = [[Token new] autorelease], caught = nil;
  @try {
    @synchronized(shared[randomBelow(kSlots)]) {
      @throw thrown;
    }
  } @catch (Base *wrong) {
    EXPECT(wrong, nil);
  } @catch (Token *token) {
    caught = token;
  }
  EXPECT(caught, thrown);
}

static void forkAndGoOn(void) {
#ifdef EMULATED
  // qemu's own locks may be held in the child.
  return;
#endif
  pid_t child = fork();
  if (child == 0) {
    swizzle();
    send();
    makeAndDisposeOfClass();
    useWeakReferences();
    associate();
    useAtomicProperty();
    lock();
    _exit(0);
  }
  int status = -1;
  EXPECT(waitpid(child, &status, 0), child);
  EXPECT(status, 0);
}

#pragma mark The run

static const struct {
  void (*perform)(void);
  long weight;
} actions[] = {{send, 400},
               {swizzle, 200},
               {addMethod, 20},
               {disturbCache, 10},
               {changeClass, 200},
               {makeAndDisposeOfClass, 100},
               {loadPlugin, 1},
               {sendFirstMessage, 50},
               {retainMany, 200},
               {useWeakReferences, 300},
               {associate, 150},
               {useAtomicProperty, 118},
               {lock, 150},
               {useBlockAsMethod, 50},
               {throwThroughLock, 50},
               {forkAndGoOn, 1}};

static void takeStep(void) {
  long totalWeight = 0;
  for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
    totalWeight += actions[i].weight;
  long choice = randomBelow(totalWeight), index = 0;
  while ((choice -= actions[index].weight) >= 0)
    index++;
  void *pool = objc_autoreleasePoolPush();
  actions[index].perform();
  objc_autoreleasePoolPop(pool);
}

static void setUp(void) {
  for (long level = 0; level < kLevels; level++) {
    levels[level] = level ? makeSubclass(levels[level - 1]) : [Base class];
    instances[level] = [levels[level] new];
  }
  memset(ownAnswers, -1, sizeof ownAnswers);
  for (long number = 0; number < kSelectors; number++) {
    selectors[number] = numberedSelector(number);
    ownAnswers[number][0] = number * kVersions;
    class_addMethod(levels[0], selectors[number], numberedMethods[number * kVersions], "q16@0:8");
  }
  for (int i = 0; i < kLazyClasses; i++) {
    lazyClasses[i] = makeSubclass(i % 4 ? lazyClasses[i - 1] : [TestRoot class]);
    class_setVersion(lazyClasses[i], i);
    Class metaclass = object_getClass(lazyClasses[i]);
    class_addMethod(metaclass, @selector(initialize), (IMP)countInitialization, "v16@0:8");
    class_addMethod(metaclass, @selector(initializations), (IMP)readInitializations, "q16@0:8");
  }
  for (int i = 0; i < 2; i++) {
    disguises[i] = [makeSubclass([Token class]) class];
    addLongMethod(disguises[i], @selector(disguise), i ? returnTwo : returnOne);
  }
  for (int slot = 0; slot < kSlots; slot++)
    shared[slot] = [Token new];
}

static void tearDown(void) {
  for (int slot = 0; slot < kSlots; slot++)
    objc_removeAssociatedObjects(shared[slot]);
  for (int slot = 0; slot < kSlots; slot++) {
    EXPECT(guardedCounts[slot], expectedCounts[slot]);
    EXPECT([shared[slot] retainCount], 1);
    [shared[slot] release];
  }
  for (int slot = 0; slot < kSlots; slot++)
    EXPECT(objc_loadWeakRetained(&weakSlots[slot]), nil);
  for (int level = 0; level < kLevels; level++)
    [instances[level] release];
}

int main(int argc, char **argv) {
  program = argv[0];
  takeSeed(argc, argv); // CHECK: seed: {{[12]}}
  if (argc > 2)
    steps = atol(argv[2]);
  threads = atol(argv[1]) % 2 ? 8 : kMostThreads;
  steps = steps * 8 / threads;
  setUp();
  runThreads(threads, ^(long index) {
    thisThread = index;
    startRandom(index);
    for (long step = 0; step < steps; step++)
      takeStep();
  });
  tearDown();
  show("live objects", liveObjects()); // CHECK: live objects: 0
}
