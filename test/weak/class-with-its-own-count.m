// A weak load asks a class that keeps its own count, which may refuse or use weak references.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

static id weak;
static BOOL dying;

@interface Counting : NSObject
@end
@implementation Counting
- (instancetype)retain {
  return self;
}
- (oneway void)release {
}
- (BOOL)allowsWeakReference {
  return YES;
}
- (BOOL)retainWeakReference {
  id other;
  objc_initWeak(&other, self);
  objc_destroyWeak(&other);
  puts("asked");
  return !dying;
}
@end

int main(void) {
  id object = [Counting new];
  objc_initWeak(&weak, object);
  show("loaded", objc_loadWeakRetained(&weak) == object);
  // CHECK: asked
  // CHECK: loaded: 1
  dying = YES;
  show("refused", objc_loadWeakRetained(&weak) == nil);
  // CHECK: asked
  // CHECK: refused: 1
}
