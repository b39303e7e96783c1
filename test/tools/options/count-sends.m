// --count-sends counts each method's calls, and each cache's misses, growths and flushes.
// RUN: %build && %herald run %program 2>&1 | count 0
// RUN: %herald run --count-sends %program 2>&1 | FileCheck %s

#include "test.h"

@interface Parent : TestRoot
@end

@implementation Parent
- (void)hot {
}
@end

@interface Child : Parent
@end

@implementation Child
- (void)warm {
}
@end

@interface Wide : TestRoot
@end

@implementation Wide
@end

// CHECK: PROFILE: sends share method
// CHECK-NEXT: PROFILE: 7000 7{{[0-4]\.[0-9]}}% -[Parent hot]
// CHECK-NEXT: PROFILE: 2500 2{{[0-9]\.[0-9]}}% -[Child warm]
// CHECK: PROFILE: misses growths flushes buckets cache
// CHECK-NEXT: PROFILE: 100 {{[1-9]}} 0 [[#]] -Wide
// Whether two selectors collide, and so grow a cache, depends on their addresses.
// CHECK: PROFILE: 3 [[#]] 1 [[#]] -Child
int main(void) {
  Child *child = class_createInstance([Child class], 0);
  for (int i = 0; i < 7000; i++)
    [child hot];
  for (int i = 0; i < 2499; i++)
    [child warm];
  _objc_flush_caches([Child class]);
  [child warm];

  for (long i = 0; i < 100; i++)
    addLongMethod([Wide class], numberedSelector(i), returnOne);
  id wide = class_createInstance([Wide class], 0);
  for (long i = 0; i < 100; i++)
    sendLong(wide, numberedSelector(i));
}
