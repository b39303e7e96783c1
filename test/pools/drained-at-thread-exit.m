// A thread's exit releases what it autoreleased: in open pools, in none, and in key destructors.
// RUN: %build && %run %t | %check

#include "test.h"

static void autoreleaseSome(long count) {
  for (long i = 0; i < count; i++)
    [[TestRoot new] autorelease];
}

@interface Prolific : TestRoot
@end
@implementation Prolific
- (void)dealloc {
  autoreleaseSome(2000);
  [super dealloc];
}
@end

static void lateDestructor(void *unused) { autoreleaseSome(5); }

static void afterThread(const char *label, void (^body)(void)) {
  joinThread(startThread(body));
  show(label, liveObjects());
}

int main(void) {
  afterThread("no pool", ^{
    autoreleaseSome(5);
  });
  // CHECK: no pool: 0

  afterThread("open pools", ^{
    for (int i = 0; i < 3; i++) {
      objc_autoreleasePoolPush();
      autoreleaseSome(700);
      [[Prolific new] autorelease];
    }
  });
  // CHECK: open pools: 0

  afterThread("key destructor", ^{
    autoreleaseSome(1);
    pthread_key_t key;
    pthread_key_create(&key, lateDestructor);
    pthread_setspecific(key, &key);
  });
  // CHECK: key destructor: 0
}
