// A waiter runs the run loop in short slices, and looks at its expectations between them. So it
// needs no help from whichever thread, queue or timer fulfils them.
#import "private.h"

#include <math.h>
#include <unistd.h>

static const NSTimeInterval slice = 0.002;
static _Thread_local __unsafe_unretained XCTWaiter *innermostWaiter;

BOOL XCTIsWaiting(void) { return innermostWaiter != nil; }

static void runOneSlice(void) {
  @autoreleasepool {
    NSDate *end = [NSDate dateWithTimeIntervalSinceNow:slice];
    // A run loop with nothing to watch returns at once.
    if (![[NSRunLoop currentRunLoop] runMode:NSDefaultRunLoopMode beforeDate:end])
      usleep(slice * 1e6);
  }
}

@implementation XCTWaiter {
  XCTWaiter *_outerWaiter;
  NSTimeInterval _deadline;
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations {
  return [[self new] waitForExpectations:expectations];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
  return [[self new] waitForExpectations:expectations timeout:seconds];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  return [[self new] waitForExpectations:expectations timeout:seconds enforceOrder:enforceOrder];
}

- (instancetype)init {
  return [self initWithDelegate:nil];
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate {
  if ((self = [super init])) {
    _delegate = delegate;
    _fulfilledExpectations = @[];
  }
  return self;
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations {
  return [self waitForExpectations:expectations timeout:INFINITY];
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
  return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)list
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  NSArray<XCTestExpectation *> *expectations = [list copy];
  for (XCTestExpectation *expectation in expectations) {
    if (expectation.xct_wasAwaited)
      XCTMisuse(@"the expectation \"%@\" can be waited for only once", expectation);
    expectation.xct_wasAwaited = YES;
  }

  _deadline = XCTNow() + seconds;
  _outerWaiter = innermostWaiter;
  innermostWaiter = self;
  @try {
    // Even with no time at all, the run loop gets one turn.
    for (BOOL isLate = NO, hasRun = NO;; isLate = !(XCTNow() < _deadline)) {
      XCTWaiterResult result = [self xct_judge:expectations inOrder:enforceOrder isLate:isLate];
      // A thread that has fulfilled an expectation may still hold its block, and a test that checks
      // what the block has freed races with it. The pause only makes the test likelier to win, and
      // a wait that did not have to wait makes none.
      if (result && hasRun)
        usleep(slice * 1e6);
      if (result)
        return result;
      runOneSlice();
      hasRun = YES;
    }
  } @finally {
    innermostWaiter = _outerWaiter;
    _outerWaiter = nil;
    for (XCTestExpectation *expectation in expectations)
      [expectation xct_stopObserving];
  }
}

- (id<XCTWaiterDelegate>)xct_delegateFor:(SEL)selector {
  id<XCTWaiterDelegate> delegate = self.delegate;
  return [delegate respondsToSelector:selector] ? delegate : nil;
}

// Returns the result and tells the delegate, or returns 0 if the wait goes on.
- (XCTWaiterResult)xct_judge:(NSArray<XCTestExpectation *> *)expectations
                     inOrder:(BOOL)enforceOrder
                      isLate:(BOOL)isLate {
  NSMutableArray<XCTestExpectation *> *fulfilled = [NSMutableArray new];
  NSMutableArray<XCTestExpectation *> *missing = [NSMutableArray new];
  BOOL hasInverted = NO;
  for (XCTestExpectation *expectation in expectations) {
    [expectation xct_poll];
    hasInverted |= expectation.inverted;
    if (expectation.xct_fulfillmentOrder)
      [fulfilled addObject:expectation];
    else if (!expectation.inverted)
      [missing addObject:expectation];
  }
  [fulfilled sortUsingComparator:^(XCTestExpectation *a, XCTestExpectation *b) {
    return [@(a.xct_fulfillmentOrder) compare:@(b.xct_fulfillmentOrder)];
  }];
  _fulfilledExpectations = fulfilled;

  for (XCTestExpectation *expectation in fulfilled) {
    if (expectation.inverted) {
      [[self xct_delegateFor:@selector(waiter:didFulfillInvertedExpectation:)] waiter:self
                                                        didFulfillInvertedExpectation:expectation];
      return XCTWaiterResultInvertedFulfillment;
    }
    XCTestExpectation *required =
        enforceOrder ? [self xct_overtakenBy:expectation among:expectations] : nil;
    if (required) {
      SEL selector = @selector(waiter:
          fulfillmentDidViolateOrderingConstraintsForExpectation:requiredExpectation:);
      [[self xct_delegateFor:selector] waiter:self
          fulfillmentDidViolateOrderingConstraintsForExpectation:expectation
                                             requiredExpectation:required];
      return XCTWaiterResultIncorrectOrder;
    }
  }

  // Only the end of the time shows that an inverted expectation has stayed unfulfilled.
  if (missing.count == 0 && (isLate || !hasInverted))
    return XCTWaiterResultCompleted;
  if (isLate) {
    [[self xct_delegateFor:@selector(waiter:
                               didTimeoutWithUnfulfilledExpectations:)] waiter:self
                                         didTimeoutWithUnfulfilledExpectations:missing];
    return XCTWaiterResultTimedOut;
  }
  for (XCTWaiter *outer = _outerWaiter; outer; outer = outer->_outerWaiter) {
    if (XCTNow() >= outer->_deadline) {
      [[self xct_delegateFor:@selector(nestedWaiter:
                                 wasInterruptedByTimedOutWaiter:)] nestedWaiter:self
                                                 wasInterruptedByTimedOutWaiter:outer];
      return XCTWaiterResultInterrupted;
    }
  }
  return 0;
}

// Returns an expectation that is listed before the fulfilled one, but was not fulfilled before it.
- (XCTestExpectation *)xct_overtakenBy:(XCTestExpectation *)fulfilled
                                 among:(NSArray<XCTestExpectation *> *)expectations {
  for (XCTestExpectation *earlier in expectations) {
    if (earlier == fulfilled)
      break;
    NSUInteger order = earlier.xct_fulfillmentOrder;
    if (!earlier.inverted && (order == 0 || order > fulfilled.xct_fulfillmentOrder))
      return earlier;
  }
  return nil;
}
@end
