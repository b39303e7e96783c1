#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTContext.h>
#import <XCTest/XCTWaiter.h>

@class XCTIssue, XCTestSuite;

/// Each method of a subclass that is named `test...`, and has no argument and no result, is a test.
/// Every test gets an instance of its own.
@interface XCTestCase : XCTest <XCTActivity>
+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation;
+ (instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithInvocation:(NSInvocation *)invocation;
- (instancetype)initWithSelector:(SEL)selector;
@property(strong) NSInvocation *invocation;

/// Override either of these to make tests at run time.
@property(class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@property(class, readonly) XCTestSuite *defaultTestSuite;

/// These run once, around all of the class's tests.
+ (void)setUp;
+ (void)tearDown;

/// Runs the set-up, the test and the tear-down.
- (void)invokeTest;
/// The blocks run before `-tearDown`, the last one first.
- (void)addTeardownBlock:(void (^)(void))block;

/// If this is NO, a failure on the test's thread ends the test. The tear-down still runs.
@property BOOL continueAfterFailure;
/// Every failure passes through both of these, so a subclass may override either.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
@end

typedef void (^XCWaitCompletionHandler)(NSError *error);

/// The test fails if a wait does, or if it makes an expectation here and never waits for it.
@interface XCTestCase (AsynchronousTesting) <XCTWaiterDelegate>
- (XCTestExpectation *)expectationWithDescription:(NSString *)description;
- (XCTestExpectation *)expectationForNotification:(NSString *)notificationName
                                           object:(id)objectToObserve
                                          handler:(XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)expectationForNotification:(NSString *)notificationName
                                           object:(id)objectToObserve
                               notificationCenter:(NSNotificationCenter *)notificationCenter
                                          handler:(XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)objectToObserve
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)expectedValue;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)objectToObserve
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)
                                                                 handler;
- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)handler;

/// Waits for all that the methods above have made since the last wait.
- (void)waitForExpectationsWithTimeout:(NSTimeInterval)timeout
                               handler:(XCWaitCompletionHandler)handler;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder;
@end

typedef NSString *XCTPerformanceMetric;
XCT_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

/// The block runs ten times, and its average time is reported. There are no baselines.
@interface XCTestCase (Measuring)
@property(class, readonly, copy) NSArray<XCTPerformanceMetric> *defaultPerformanceMetrics;
- (void)measureBlock:(void (^)(void))block;
- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automaticallyStartMeasuring
                       forBlock:(void (^)(void))block;
- (void)startMeasuring;
- (void)stopMeasuring;
@end
