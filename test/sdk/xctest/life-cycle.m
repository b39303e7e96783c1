// A test's steps run in order, and the tear-down runs however the test ends.
// RUN: %xctest && not %run %t | %outcomes | %check

// The status is 0 only if tests ran and none failed.
// RUN: %run %t --filter=A/testOrder | FileCheck %s --check-prefix=ONE
// ONE: Executed 1 test, with 0 failures (0 unexpected)
// RUN: not %run %t --filter=nothing

#import <XCTest/XCTest.h>

// clang-format off
@interface A : XCTestCase
@end
@implementation A
+ (void)setUp { puts("+setUp"); } // CHECK: +setUp
- (void)setUpWithCompletionHandler:(void (^)(NSError *))done {
  dispatch_async(dispatch_get_main_queue(), ^{ puts("first"); done(nil); }); // CHECK: first
}
- (BOOL)setUpWithError:(NSError **)error { return puts("second") > 0; } // CHECK: second
- (void)setUp { puts("third"); } // CHECK: third
- (void)testOrder {
  [self addTeardownBlock:^{ puts("block 1"); }];
  [self addTeardownBlock:^{ puts("block 2"); }];
} // CHECK: block 2
// CHECK: block 1
- (void)tearDown { puts("tearDown"); } // CHECK: tearDown
- (BOOL)tearDownWithError:(NSError **)error { return puts("then") > 0; } // CHECK: then
- (void)tearDownWithCompletionHandler:(void (^)(NSError *))done { puts("last"); done(nil); }
// CHECK: last
// CHECK: A testOrder passed
+ (void)tearDown { puts("+tearDown"); } // CHECK: +tearDown
- (void)testNot:(int)withArgument { abort(); }
- (int)testNotWithResult { abort(); }
@end

@interface B : XCTestCase
@end
@implementation B
- (void)tearDown { puts("tearDown"); }
- (void)test1Stops {
  self.continueAfterFailure = NO;
  @try {
    XCTAssertNoThrow(XCTFail()); // CHECK: line [[@LINE]]: failed
  } @catch (NSException *exception) {
  }
  abort();
} // CHECK: tearDown
// CHECK: B test1Stops failed
- (void)test2StopsAfterTheWait {
  self.continueAfterFailure = NO;
  XCTestExpectation *done = [self expectationWithDescription:@"done"];
  dispatch_async(dispatch_get_main_queue(), ^{ XCTFail(); [done fulfill]; });
  // CHECK: line [[@LINE-1]]: failed
  [self waitForExpectationsWithTimeout:60 handler:nil];
  abort();
} // CHECK: tearDown
// CHECK: B test2StopsAfterTheWait failed
- (void)help { [NSException raise:@"Name" format:@"reason"]; }
- (void)test3Throws { [self help]; }
// CHECK: line [[@LINE-2]]: threw Name: reason
// CHECK: in -[B help] at {{.*}}life-cycle.m:[[@LINE-3]]
// CHECK: in -[B test3Throws] at {{.*}}life-cycle.m:[[@LINE-3]]
// CHECK: tearDown
// CHECK: B test3Throws failed
- (void)test4Skips {
  XCTSkipIf(NO);
  XCTSkipUnless(YES);
  XCTSkipUnless(1 > 2);
  abort();
} // CHECK: tearDown
// CHECK: note: Test skipped - 1 > 2 is false
// CHECK: B test4Skips skipped
@end

@interface C : XCTestCase
@end
@implementation C
- (BOOL)setUpWithError:(NSError **)error {
  *error = [NSError errorWithDomain:@"Disk" code:3 userInfo:nil];
  return NO;
} // CHECK: error: -setUpWithError: failed: {{.*Disk.*}}
- (void)test { abort(); } // CHECK: C test failed
@end

// These inherit the test.
@interface D : C
@end
@implementation D
+ (void)setUp { XCTSkip(@"no %s", "disk"); } // CHECK: note: Test skipped - no disk
// CHECK: D test skipped
+ (void)tearDown { XCTFail(@"late"); } // CHECK: {{.*}}: error: D : failed - late
@end

@interface E : C
@end
@implementation E
+ (void)setUp { @throw @"text"; } // CHECK: error: threw "text"
// CHECK: E test failed
@end
