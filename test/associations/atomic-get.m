// An atomic association read never returns an object that a racing write has freed.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Token : TestRoot {
@public
  _Atomic int dead;
}
@end

@implementation Token
- (void)dealloc {
  dead = 1;
  [super dealloc];
}
@end

static char key;
static _Atomic long deadReads;

int main(void) {
  id owner = [TestRoot new];
  runThreads(3, ^(long thread) {
    for (long i = 0; i < 20000; i++) {
      void *pool = objc_autoreleasePoolPush();
      if (thread == 0) {
        Token *token = objc_getAssociatedObject(owner, &key);
        deadReads += token && token->dead;
      } else {
        objc_setAssociatedObject(owner, &key, [[Token new] autorelease], OBJC_ASSOCIATION_RETAIN);
      }
      objc_autoreleasePoolPop(pool);
    }
  });
  [owner release];
  show("dead reads", deadReads); // CHECK: dead reads: 0
  show("live", liveObjects()); // CHECK: live: 0
}
