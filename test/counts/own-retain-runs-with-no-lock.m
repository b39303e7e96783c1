// While a getter or a weak load is inside a class's own -retain, other threads can use the same
// property, association or weak variable, and the object outlasts that -retain.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Holder : TestRoot {
  id value;
}
@property(atomic, retain) id value;
@end
@implementation Holder
@synthesize value;
@end

static void (^rival)(void);

static void letRivalFinish(void) {
  void (^body)(void) = rival;
  rival = nil;
  if (body) {
    joinThread(startThread(body));
    show("live inside", liveObjects());
  }
}

@interface Traced : TestRoot
@end
@implementation Traced
- (instancetype)retain {
  letRivalFinish();
  return [super retain];
}
- (BOOL)retainWeakReference {
  letRivalFinish();
  return _objc_rootTryRetain(self);
}
@end

static void race(const char *label, id (^get)(void), void (^drop)(void)) {
  void *pool = objc_autoreleasePoolPush();
  rival = drop;
  show(label, object_getClass(get()));
  objc_autoreleasePoolPop(pool);
  show("live after", liveObjects());
}

int main(void) {
  static id weak;
  Holder *holder = [Holder new];
  id value = [Traced new];
  holder.value = value;
  [value release];
  race(
      "property",
      ^{
        return holder.value;
      },
      ^{
        holder.value = nil;
      });
  // CHECK: live inside: 2
  // CHECK: property: Traced
  // CHECK: live after: 1

  value = [Traced new];
  objc_setAssociatedObject(holder, &weak, value, OBJC_ASSOCIATION_RETAIN);
  [value release];
  race(
      "association",
      ^{
        return objc_getAssociatedObject(holder, &weak);
      },
      ^{
        objc_removeAssociatedObjects(holder);
      });
  // CHECK: live inside: 2
  // CHECK: association: Traced
  // CHECK: live after: 1

  // A GNU class is retained before it is asked. Apple's is asked first, and its memory waits.
  objc_initWeak(&weak, value = [Traced new]);
  race(
      "weak",
      ^{
        return objc_loadWeak(&weak);
      },
      ^{
        [value release];
      });
  // APPLE: live inside: 1
  // APPLE: weak: Nil
  // GNU: live inside: 2
  // GNU: weak: Traced
  // CHECK: live after: 1
  [holder release];
}
