// An exception that a run loop or an operation queue logs and ignores fails the test.
// RUN: %xctest -g && not %run %t 2>/dev/null | FileCheck %s

#import <XCTest/XCTest.h>

@interface Tests : XCTestCase
@end

@implementation Tests
- (void)raise:(NSString *)reason {
  [NSException raise:@"Fault" format:@"%@", reason];
}

- (void)tearDown {
  [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
}

// CHECK: ignored-exceptions.m:[[#@LINE-7]]: {{.*}}test1Timer{{.*}}threw Fault: timer
- (void)test1Timer {
  [NSTimer scheduledTimerWithTimeInterval:0
                                  repeats:NO
                                    block:^(NSTimer *timer) {
                                      [self raise:@"timer"];
                                    }];
}

// CHECK: test2Delay{{.*}}threw Fault: delay
- (void)test2Delay {
  [self performSelector:@selector(raise:) withObject:@"delay" afterDelay:0];
}

// CHECK: test3Übergabe{{.*}}threw Fault: main thread
- (void)test3Übergabe {
  [self performSelectorOnMainThread:@selector(raise:) withObject:@"main thread" waitUntilDone:NO];
}

// CHECK: test4Operation{{.*}}threw Fault: operation
- (void)test4Operation {
  NSOperationQueue *queue = [NSOperationQueue new];
  [queue addOperationWithBlock:^{
    [self raise:@"operation"];
  }];
  [queue waitUntilAllOperationsAreFinished];
  [self performSelector:@selector(self) withObject:nil afterDelay:0];
}
@end
