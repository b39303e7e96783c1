// The lock is recursive, belongs to one object and one thread, and is dropped by an exception.
// RUN: %build && %run %t | %check

#include "test.h"

static void probe(const char *label, id object) {
  joinThread(startThread(^{
    BOOL taken = objc_sync_try_enter(object);
    show(label, taken ? "free" : "held");
    if (taken)
      objc_sync_exit(object);
  }));
}

int main(void) {
  id object = [TestRoot new];
  @synchronized(object) {
    @synchronized(object) {
      probe("twice", object); // CHECK: twice: held
    }
    probe("once", object); // CHECK: once: held
    probe("another object", [TestRoot new]); // CHECK: another object: free
    joinThread(startThread(^{
      show("exit by another thread", objc_sync_exit(object));
    }));
    // APPLE: exit by another thread: -1
    // GCC: exit by another thread: -1
    // GNUSTEP: exit by another thread: 1
  }
  probe("left", object); // CHECK: left: free
  show("one exit too many", objc_sync_exit(object));
  // APPLE: one exit too many: -1
  // GCC: one exit too many: -1
  // GNUSTEP: one exit too many: 1

  @try {
    @synchronized(object) {
      @synchronized(object) {
        @throw object;
      }
    }
  } @catch (id thrown) {
    probe("thrown out", object); // CHECK: thrown out: free
  }

  id volatile nothing = nil;
  @synchronized(nothing) {
    probe("nil", nothing); // CHECK: nil: free
  }
}
