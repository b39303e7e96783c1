// Each OBJC_PRINT_ and OBJC_DEBUG_ setting reports the events that it is for, and a bad value is named.
// REQUIRES: apple
// RUN: %build
// RUN: %run %t 2>&1 | FileCheck %s --allow-empty --check-prefix=QUIET
// RUN: env OBJC_PRINT_IMAGES=YES OBJC_PRINT_LOAD_METHODS=YES OBJC_PRINT_INITIALIZE_METHODS=YES \
// RUN:   OBJC_PRINT_RESOLVED_METHODS=YES OBJC_PRINT_CLASS_SETUP=YES OBJC_PRINT_CACHE_SETUP=YES \
// RUN:   OBJC_PRINT_REPLACED_METHODS=YES OBJC_PRINT_EXCEPTIONS=YES OBJC_PRINT_POOL_HIGHWATER=YES \
// RUN:   OBJC_DEBUG_MISSING_POOLS=YES OBJC_DEBUG_LEAKS=perhaps %run %t 2>&1 | FileCheck %s
// RUN: env OBJC_DEBUG_MISSING_POOLS=FATAL %aborts %t | FileCheck %s --check-prefix=FATAL
// QUIET-NOT: objc[

#include "test.h"

// CHECK-DAG: ignoring OBJC_DEBUG_LEAKS=perhaps
// CHECK-DAG: IMAGES: loading {{.*}}logging-settings
// CHECK-DAG: CLASS: realized Logged
@interface Logged : TestRoot
@end
@implementation Logged
+ (void)load { // CHECK-DAG: LOAD: calling +[Logged load]
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  return addLongMethod(self, selector, returnOne);
}
- (void)replaced {
}
@end

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
@implementation Logged (Replacing)
- (void)replaced { // CHECK-DAG: REPLACED: -[Logged replaced]
}
@end

int main(void) {
  id object = [Logged new]; // CHECK-DAG: INITIALIZE: calling +[Logged initialize]
  // CHECK-DAG: RESOLVE: +[Logged resolveInstanceMethod:late] answered YES
  // CHECK-DAG: CACHES: -[Logged {{.*}}] grew the cache from 0 to 8 buckets
  sendLong(object, sel_registerName("late"));
  _objc_flush_caches([Logged class]); // CHECK-DAG: CACHES: flushed the cache of -Logged
  @try {
    @throw object; // CHECK-DAG: EXCEPTIONS: throwing {{.*}}, an instance of Logged
  } @catch (id caught) { // CHECK-DAG: EXCEPTIONS: entering a handler
  } @
  autoreleasepool { // CHECK-DAG: POOLS: a new peak of 2 entries
    [[object retain] autorelease];
  }
  // CHECK-DAG: Logged object {{.*}} was autoreleased with no pool
  // FATAL: Logged object {{.*}} was autoreleased with no pool
  [object autorelease];
}
