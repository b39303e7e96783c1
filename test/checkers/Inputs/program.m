// A correct program that uses most of the runtime, or with an argument one that has that fault.

#include "test.h"

@interface Node : TestRoot {
@public
  long number;
  id next;
}
@property(atomic, retain) id next;
@end

static long initializedValue;

@implementation Node
@synthesize next;
+ (void)initialize {
  if (self == [Node class])
    initializedValue = 7;
}
- (void)dealloc {
  number = 0;
  [next release];
  [super dealloc];
}
@end

// These last until the end, and are not leaks.
static Node *volatile kept;
static id weak;
static volatile IMP blockImp;

static Node *makeNode(void) {
  Node *node = [[Node new] autorelease];
  node->number = initializedValue;
  return node;
}

static long read7(Node *node) { return node ? node->number : 7; }

// Plain memory passes between the threads by each of the runtime's means.
static void share(Node *hub) {
  void *pool = objc_autoreleasePoolPush();
  hub.next = makeNode();
  objc_setAssociatedObject(hub, &weak, makeNode(), OBJC_ASSOCIATION_RETAIN);
  objc_storeWeak(&weak, makeNode());
  sched_yield();
  long sum =
      read7(hub.next) + read7(objc_getAssociatedObject(hub, &weak)) + read7(objc_loadWeak(&weak));
  @try {
    @synchronized(hub) {
      hub->number += sum;
      @throw hub;
    }
  } @catch (Node *caught) {
  }
  objc_autoreleasePoolPop(pool);
}

static void makeClasses(void) {
  Class cls = makeSubclass([Node class]);
  class_addProperty(cls, "value", &(objc_property_attribute_t){"T", "q"}, 1);
  id object = [cls new];
  for (long i = 0; i < 40; i++) {
    addLongMethod(cls, numberedSelector(i), returnOne);
    sendLong(object, numberedSelector(i));
  }
  [object release];
  static _Atomic int made;
  if (made++ % 2)
    objc_disposeClassPair(cls);
}

// The threads meet only in the tables of names, which they read with no lock.
static void shareNames(void) {
  static int isMade;
  pthread_t finder = startThread(^{
    WAIT_UNTIL(__atomic_load_n(&isMade, __ATOMIC_RELAXED));
    const char *names[] = {sel_getName(sel_registerName("aSelectorWithQuiteALongName:")),
                           sel_getName(sel_registerName("shortName"))};
    if (strlen(names[0]) < strlen(names[1]))
      abort();
  });
  pthread_t classFinder = startThread(^{
    WAIT_UNTIL(__atomic_load_n(&isMade, __ATOMIC_RELAXED));
    if (strlen(class_getName(objc_getClass("Made"))) != 4)
      abort();
  });
  pthread_t protocolFinder = startThread(^{
    WAIT_UNTIL(__atomic_load_n(&isMade, __ATOMIC_RELAXED));
    if (strlen(protocol_getName(objc_getProtocol("Made"))) != 4)
      abort();
  });
  sel_registerName("aSelectorWithQuiteALongName:");
  sel_registerName("shortName");
  objc_registerClassPair(objc_allocateClassPair([Node class], "Made", 0));
  objc_registerProtocol(objc_allocateProtocol("Made"));
  __atomic_store_n(&isMade, 1, __ATOMIC_RELAXED);
  joinThread(finder);
  joinThread(classFinder);
  joinThread(protocolFinder);
}

static void beCorrect(void) {
  shareNames();
  Node *hub = kept = class_createInstance(objc_lookUpClass("Node"), 0);
  runThreads(4, ^(long index) {
    for (int i = 0; i < 200; i++)
      share(hub);
    makeClasses();
  });
  __block long calls = 0;
  blockImp = imp_implementationWithBlock(^(id self) {
    return ++calls;
  });
  show("sum", hub->number); // 4 * 200 * 21
}

// The tables of weak references, associations and locks must not hide the leak.
NOINLINE static void leakPlainly(void) {
  Node *lost = [Node new];
  objc_storeWeak(&weak, lost);
  objc_setAssociatedObject(lost, &weak, [Node class], OBJC_ASSOCIATION_ASSIGN);
  @synchronized(lost) {
    lost->number++;
  }
  objc_storeWeak(&weak, nil);
}

NOINLINE static void leakAfterPool(void) {
  void *pool = objc_autoreleasePoolPush();
  [[[Node new] autorelease] retain];
  objc_autoreleasePoolPop(pool);
}

// The value owns its owner, through an ivar.
NOINLINE static void leakInCycle(void) {
  Node *owner = [Node new], *value = [Node new];
  objc_setAssociatedObject(owner, &weak, value, OBJC_ASSOCIATION_RETAIN);
  value->next = owner;
  [value release];
}

static void overrun(void) {
  char *volatile end = (char *)(kept = [Node new]) + class_getInstanceSize([Node class]);
  *end = 1;
}

static void useAfterFree(void) {
  Node *node = [Node new];
  [node release];
  show("read", node->number);
}

static void race(void) {
  static int turn;
  Node *node = kept = [Node new];
  pthread_t thread = startThread(^{
    node->number = 1;
    __atomic_store_n(&turn, 1, __ATOMIC_RELAXED);
    WAIT_UNTIL(__atomic_load_n(&turn, __ATOMIC_RELAXED) == 2);
  });
  WAIT_UNTIL(__atomic_load_n(&turn, __ATOMIC_RELAXED));
  node->number = 2;
  __atomic_store_n(&turn, 2, __ATOMIC_RELAXED);
  joinThread(thread);
}

int main(int argc, char **argv) {
  const char *fault = argc > 1 ? argv[1] : "";
  void (*leak)(void) = strcmp(fault, "leak") == 0    ? leakPlainly
                       : strcmp(fault, "pool") == 0  ? leakAfterPool
                       : strcmp(fault, "cycle") == 0 ? leakInCycle
                                                     : NULL;
  if (leak) {
    // Many, since a stale copy of an address on the stack may hide one.
    for (int i = 0; i < 10; i++)
      leak();
  } else if (strcmp(fault, "overrun") == 0) {
    overrun();
  } else if (strcmp(fault, "use-after-free") == 0) {
    useAfterFree();
  } else if (strcmp(fault, "race") == 0) {
    race();
  } else {
    beCorrect();
  }
}
