// A test case's own expectations, and the failures that its waits cause.
#import "private.h"

#include <math.h>
#include <objc/runtime.h>

static char expectationsKey;

static NSString *listOf(NSArray<XCTestExpectation *> *expectations) {
  NSMutableArray *quoted = [NSMutableArray new];
  for (XCTestExpectation *expectation in expectations)
    [quoted addObject:_XCTDescribeObject(expectation)];
  return [quoted componentsJoinedByString:@", "];
}

@implementation XCTestCase (PrivateWaiting)
- (void)xct_failWaiting:(NSString *)text {
  NSArray *stack = [NSThread callStackReturnAddresses];
  [self recordIssue:XCTMakeIssueInStack(XCTIssueTypeAssertionFailure, text, self, stack)];
}

// Forgets those of the test's expectations that have been waited for, adds the new one if there is
// one, and returns what the test then has.
- (NSArray<XCTestExpectation *> *)xct_pendingExpectationsAdding:(XCTestExpectation *)added {
  @synchronized(self.testRun) {
    NSMutableArray *pending = [NSMutableArray new];
    for (XCTestExpectation *expectation in objc_getAssociatedObject(self, &expectationsKey))
      if (!expectation.xct_wasAwaited)
        [pending addObject:expectation];
    if (added)
      [pending addObject:added];
    objc_setAssociatedObject(self, &expectationsKey, pending, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    return pending;
  }
}

- (void)xct_checkThatAllWereAwaited {
  NSArray *pending = [self xct_pendingExpectationsAdding:nil];
  for (XCTestExpectation *expectation in pending) {
    expectation.xct_wasAwaited = YES;
    [expectation xct_stopObserving];
  }
  if (pending.count > 0)
    [self xct_failWaiting:[@"the test never waited for " stringByAppendingString:listOf(pending)]];
}
@end

@implementation XCTestCase (AsynchronousTesting)
- (XCTestExpectation *)xct_adopt:(XCTestExpectation *)expectation {
  [self xct_pendingExpectationsAdding:expectation];
  return expectation;
}

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
  XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
  expectation.assertForOverFulfill = YES;
  return [self xct_adopt:expectation];
}

- (XCTestExpectation *)expectationForNotification:(NSString *)name
                                           object:(id)object
                                          handler:(XCNotificationExpectationHandler)handler {
  return [self expectationForNotification:name
                                   object:object
                       notificationCenter:[NSNotificationCenter defaultCenter]
                                  handler:handler];
}

- (XCTestExpectation *)expectationForNotification:(NSString *)name
                                           object:(id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(XCNotificationExpectationHandler)handler {
  XCTNSNotificationExpectation *expectation =
      [[XCTNSNotificationExpectation alloc] initWithName:name
                                                  object:object
                                      notificationCenter:center];
  expectation.handler = handler;
  return [self xct_adopt:expectation];
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)value {
  return [self xct_adopt:[[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                             object:object
                                                      expectedValue:value]];
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)
                                                                 handler {
  XCTKVOExpectation *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                                       object:object];
  expectation.handler = handler;
  return [self xct_adopt:expectation];
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)handler {
  XCTNSPredicateExpectation *expectation =
      [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate object:object];
  expectation.handler = handler;
  return [self xct_adopt:expectation];
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)timeout
                               handler:(XCWaitCompletionHandler)handler {
  NSArray *pending = [self xct_pendingExpectationsAdding:nil];
  if (pending.count == 0)
    XCTMisuse(@"the test waits, but has made no expectation");
  XCTWaiter *waiter = [[XCTWaiter alloc] initWithDelegate:self];
  XCTWaiterResult result = [waiter waitForExpectations:pending timeout:timeout];
  [self xct_pendingExpectationsAdding:nil];
  XCTestErrorCode code = result == XCTWaiterResultTimedOut ? XCTestErrorCodeTimeoutWhileWaiting
                                                           : XCTestErrorCodeFailureWhileWaiting;
  if (handler)
    handler(result == XCTWaiterResultCompleted ? nil
                                               : [NSError errorWithDomain:XCTestErrorDomain
                                                                     code:code
                                                                 userInfo:nil]);
  [self xct_stopIfFailed];
}

- (void)waitForExpectations:(NSArray *)expectations {
  [self waitForExpectations:expectations timeout:INFINITY];
}

- (void)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
  [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder {
  XCTWaiter *waiter = [[XCTWaiter alloc] initWithDelegate:self];
  [waiter waitForExpectations:expectations timeout:seconds enforceOrder:enforceOrder];
  [self xct_pendingExpectationsAdding:nil];
  [self xct_stopIfFailed];
}

- (void)waiter:(XCTWaiter *)waiter didTimeoutWithUnfulfilledExpectations:(NSArray *)missing {
  [self xct_failWaiting:[@"timed out waiting for " stringByAppendingString:listOf(missing)]];
}

- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required {
  [self xct_failWaiting:[NSString stringWithFormat:@"\"%@\" was fulfilled before \"%@\"",
                                                   expectation, required]];
}

- (void)waiter:(XCTWaiter *)waiter didFulfillInvertedExpectation:(XCTestExpectation *)expectation {
  [self xct_failWaiting:[NSString stringWithFormat:@"the inverted expectation \"%@\" was fulfilled",
                                                   expectation]];
}

- (void)nestedWaiter:(XCTWaiter *)waiter wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter {
  [self xct_failWaiting:@"a wait was cut short, because the wait around it timed out"];
}
@end
