// objc_destructInstance, whose caller frees the memory, waits for a weak load that is still inside
// the object's own code. So does the disposal of the object's class.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

static _Atomic int isInside, isDestroyed;

@interface Slow : TestRoot
@end
@implementation Slow
- (BOOL)retainWeakReference {
  isInside = 1;
  letOthersRun();
  show("destroyed under the load", isDestroyed); // CHECK: destroyed under the load: 0
  return NO;
}
@end

int main(void) {
  static id weak;
  id object = objc_constructInstance([Slow class], calloc(1, 16));
  objc_initWeak(&weak, object);
  pthread_t loader = startThread(^{
    objc_loadWeakRetained(&weak);
  });
  WAIT_UNTIL(isInside);
  free(objc_destructInstance(object));
  isDestroyed = 1;
  joinThread(loader);
  show("cleared", weak == nil); // CHECK: cleared: 1

  isInside = isDestroyed = 0;
  Class cls = makeSubclass([Slow class]);
  objc_initWeak(&weak, object = [cls new]);
  loader = startThread(^{
    objc_loadWeakRetained(&weak);
  });
  WAIT_UNTIL(isInside);
  [object release];
  objc_disposeClassPair(cls);
  isDestroyed = 1;
  joinThread(loader); // CHECK: destroyed under the load: 0
}
