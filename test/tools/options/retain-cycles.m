// --leaks names the ivars and blocks of each retain cycle, and no reference that does not retain.
// REQUIRES: apple || gnustep
// RUN: %build -O0 -g -fobjc-arc -Wno-arc-retain-cycles && %herald run --leaks %program 2>&1 | FileCheck %s

#include "test.h"

@interface Downloader : TestRoot {
@public
  void (^completion)(void);
  id observers[4];
  id child;
  __unsafe_unretained id parent;
  __weak id delegate;
}
@end

@implementation Downloader
// CHECK: LEAKS: 12 objects leaked
// CHECK-NEXT: 2 retain cycles: Downloader.completion -> block at retain-cycles.m:[[@LINE+2]] -> Downloader{{$}}
- (void)start {
  completion = ^{
    [self start];
  };
}
@end

Downloader *reachable;
__weak id weakVariable;

int main(void) {
  reachable = [Downloader new];
  Downloader *one = [Downloader new], *two = [Downloader new];
  [one start];
  [two start];
  reachable->delegate = one;
  weakVariable = two;

  one->child = [Downloader new];
  ((Downloader *)one->child)->parent = one;

  // CHECK-NEXT: 1 retain cycle: Downloader's association -> Downloader.child -> Downloader{{$}}
  Downloader *owner = [Downloader new], *associated = [Downloader new];
  objc_setAssociatedObject(owner, &reachable, associated, OBJC_ASSOCIATION_RETAIN);
  associated->child = owner;

  // CHECK-NEXT: 1 retain cycle: Downloader.observers -> Downloader.child -> Downloader{{$}}
  Downloader *subject = [Downloader new], *observer = [Downloader new];
  subject->observers[2] = observer;
  observer->child = subject;

  // CHECK-NEXT: 1 retain cycle: block at retain-cycles.m:[[@LINE+3]] -> block at retain-cycles.m:[[@LINE+3]]{{$}}
  // CHECK-NOT: retain cycle
  Downloader *captured = [Downloader new];
  __block void (^again)(void) = ^{
    [captured start];
    again();
  };
  __block id unused = [Downloader new];
  subject->child = unused;
}
