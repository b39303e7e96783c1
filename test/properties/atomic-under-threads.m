// Atomic accessors never return a dead object or a torn structure.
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

@interface Holder : TestRoot {
  Token *token;
  Large large;
}
@property(atomic, retain) Token *token;
@property(atomic) Large large;
@end

@implementation Holder
@synthesize token, large;
@end

static _Atomic long deadReads, tornReads;

int main(void) {
  Holder *holder = [Holder new];
  runThreads(4, ^(long thread) {
    for (long i = 0; i < 25000; i++) {
      void *pool = objc_autoreleasePoolPush();
      if (thread % 2) {
        holder.token = [[Token new] autorelease];
        holder.large = (Large){{i, i, i, i, i, i}};
      } else {
        Token *token = holder.token;
        deadReads += token && token->dead;
        Large large = holder.large;
        tornReads += memcmp(large.word, large.word + 1, 5 * sizeof(long)) != 0;
      }
      objc_autoreleasePoolPop(pool);
    }
  });
  holder.token = nil;
  show("dead reads", deadReads); // CHECK: dead reads: 0
  show("torn reads", tornReads); // CHECK: torn reads: 0
  show("live", liveObjects()); // CHECK: live: 1
}
