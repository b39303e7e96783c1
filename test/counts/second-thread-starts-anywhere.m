// The process's second thread may start while the first is in the middle of anything.
// RUN: %build
// RUN: for place in dealloc monitor own-retain initialize; do %run %t $place | %check || exit; done

#include "test.h"

static const char *place;
static id shared;
static long total;
static pthread_t rival;

static void work(void) {
  for (int i = 0; i < 20000; i++) {
    id weak;
    objc_initWeak(&weak, objc_retain(shared));
    id loaded = objc_loadWeakRetained(&weak);
    @synchronized(loaded) {
      total++;
    }
    objc_release(loaded);
    objc_destroyWeak(&weak);
    objc_release(shared);
  }
}

static void reach(const char *here) {
  if (strcmp(here, place) != 0)
    return;
  place = "";
  rival = startThread(^{
    work();
  });
  work();
}

@interface Starter : TestRoot
@end
@implementation Starter
+ (void)initialize {
  reach("initialize");
}
- (instancetype)retain {
  reach("own-retain");
  return [super retain];
}
- (BOOL)retainWeakReference {
  return [self retain] != nil;
}
- (BOOL)allowsWeakReference {
  return YES;
}
- (void)dealloc {
  reach("dealloc");
  [super dealloc];
}
@end

int main(int argc, char **argv) {
  place = argv[1];
  shared = [TestRoot new];
  id weak, starter = [Starter new];
  @synchronized(shared) {
    reach("monitor");
  }
  objc_initWeak(&weak, starter);
  objc_release(objc_loadWeakRetained(&weak));
  objc_release(starter);
  objc_destroyWeak(&weak);
  joinThread(rival);

  show("total", total); // CHECK: total: 40000
  show("count", [shared retainCount]); // CHECK: count: 1
  objc_release(shared);
  show("live", liveObjects()); // CHECK: live: 0
}
