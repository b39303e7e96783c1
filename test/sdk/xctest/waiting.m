// Every kind of expectation can be waited for, and each way in which a wait fails is reported.
// RUN: %xctest && not %run %t | %outcomes | %check

#import <XCTest/XCTest.h>

static XCTestExpectation *named(NSString *name) {
  return [[XCTestExpectation alloc] initWithDescription:name];
}

static void later(dispatch_block_t block) { dispatch_async(dispatch_get_main_queue(), block); }

@interface Tests : XCTestCase
@property int level;
@end

// clang-format off
@implementation Tests
- (void)test1Kinds {
  XCTestExpectation *twice = [self expectationWithDescription:@"twice"];
  twice.expectedFulfillmentCount = 2;
  [self expectationForNotification:@"Ping" object:self handler:^BOOL(NSNotification *note) {
    return note.userInfo != nil;
  }];
  [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@2];
  [self keyValueObservingExpectationForObject:self keyPath:@"level"
                                      handler:^BOOL(Tests *object, NSDictionary *change) {
    return object.level == 1;
  }];
  [self expectationForPredicate:[NSPredicate predicateWithFormat:@"level == 2"]
            evaluatedWithObject:self handler:nil];
  dispatch_async(dispatch_get_global_queue(0, 0), ^{ [twice fulfill]; });
  later(^{
    [twice fulfill];
    self.level = 1;
    self.level = 2;
    [NSNotificationCenter.defaultCenter postNotificationName:@"Ping" object:self userInfo:@{}];
  });
  [self waitForExpectationsWithTimeout:60 handler:^(NSError *error) {
    printf("level %d, error %d\n", self.level, error != nil); // CHECK: level 2, error 0
  }];
  XCTAssertThrows([twice fulfill]);
  XCTAssertThrows([self waitForExpectations:@[ twice ] timeout:0]);
} // CHECK: Tests test1Kinds passed

- (void)test2Timeout {
  [[self expectationWithDescription:@"done"] fulfill];
  XCTestExpectation *half = [self expectationWithDescription:@"half"];
  half.expectedFulfillmentCount = 2;
  [half fulfill];
  [self expectationForNotification:@"Ping" object:nil handler:^BOOL(id note) { return NO; }];
  [NSNotificationCenter.defaultCenter postNotificationName:@"Ping" object:self];
  [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@2];
  self.level = 1;
  [self waitForExpectationsWithTimeout:0.01 handler:^(NSError *error) {
    // CHECK: line [[@LINE-1]]: timed out waiting for "half", "notification Ping", "change of level"
    printf("%d\n", error && error.code == XCTestErrorCodeTimeoutWhileWaiting); // CHECK: {{^}}1
  }];
} // CHECK: Tests test2Timeout failed

- (void)test3Misuse {
  XCTestExpectation *a = named(@"a"), *b = named(@"b"), *never = named(@"never");
  [b fulfill];
  [a fulfill];
  [self waitForExpectations:@[ a, b ] timeout:60 enforceOrder:YES];
  // CHECK: line [[@LINE-1]]: "b" was fulfilled before "a"
  never.inverted = YES;
  later(^{ [never fulfill]; });
  [self waitForExpectations:@[ never ] timeout:60];
  // CHECK: line [[@LINE-1]]: the inverted expectation "never" was fulfilled
  [self expectationWithDescription:@"lost"]; // CHECK: error: the test never waited for "lost"
} // CHECK: Tests test3Misuse failed

- (void)test4WaiterAlone {
  XCTestExpectation *a = named(@"a"), *b = named(@"b"), *never = named(@"never");
  never.inverted = YES;
  [b fulfill];
  [a fulfill];
  XCTWaiter *waiter = [XCTWaiter new];
  XCTAssertEqual(([waiter waitForExpectations:@[ a, b, never ] timeout:0.01]),
                 XCTWaiterResultCompleted);
  XCTAssertEqualObjects(waiter.fulfilledExpectations, (@[ b, a ]));

  __block XCTWaiterResult inner = 0;
  later(^{ inner = [XCTWaiter waitForExpectations:@[ named(@"inner") ]]; });
  XCTAssertEqual([XCTWaiter waitForExpectations:@[ named(@"outer") ] timeout:0.1],
                 XCTWaiterResultTimedOut);
  XCTAssertEqual(inner, XCTWaiterResultInterrupted);
} // CHECK: Tests test4WaiterAlone passed
@end
