// An exception that leaves a work item, or a misuse, stops the program and says why.
// RUN: %build_with_foundation
// RUN: not --crash %run %t async 2>&1 | FileCheck %s --check-prefix=EXCEPTION
// RUN: not --crash %run %t sync 2>&1 | FileCheck %s --check-prefix=EXCEPTION
// RUN: not --crash %run %t deadlock 2>&1 | FileCheck %s --check-prefix=DEADLOCK
// RUN: not --crash %run %t assert 2>&1 | FileCheck %s --check-prefix=ASSERT
// RUN: %run %t caught | %check

#import <Foundation/Foundation.h>

int main(int argc, char **argv) {
  @autoreleasepool {
    dispatch_queue_t queue = dispatch_queue_create("work", NULL);
    // EXCEPTION: Deliberate{{.*}}from a work item
    dispatch_block_t raise = ^{
      [NSException raise:@"Deliberate" format:@"from a work item"];
    };
    NSString *what = @(argv[1]);
    if ([what isEqual:@"async"])
      dispatch_async(queue, raise);
    if ([what isEqual:@"sync"])
      dispatch_sync(queue, raise);
    // DEADLOCK: dispatch_sync called on queue already owned by current thread
    if ([what isEqual:@"deadlock"])
      dispatch_sync(queue, ^{
        dispatch_sync(queue, ^{
                      });
      });
    // ASSERT: Block was expected to execute on queue [work]
    if ([what isEqual:@"assert"])
      dispatch_assert_queue(queue);
    dispatch_async(queue, ^{
      @try {
        raise();
      } @catch (NSException *exception) {
        puts(exception.name.UTF8String); // CHECK: Deliberate
      }
    });
    dispatch_sync(queue, ^{
                  });
  }
}
