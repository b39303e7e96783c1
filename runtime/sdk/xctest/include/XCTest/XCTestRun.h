#import <XCTest/XCAbstractTest.h>

@class XCTIssue;

/// The result of running a test once.
@interface XCTestRun : NSObject
+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;
- (void)start;
- (void)stop;
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;

@property(readonly, weak) XCTest *test;
@property(readonly, copy) NSDate *startDate;
@property(readonly, copy) NSDate *stopDate;
@property(readonly) NSTimeInterval totalDuration;
/// The time that was spent in test cases.
@property(readonly) NSTimeInterval testDuration;
@property(readonly) NSUInteger testCaseCount;
@property(readonly) NSUInteger executionCount;
@property(readonly) NSUInteger skipCount;
/// The issues other than uncaught exceptions and thrown errors.
@property(readonly) NSUInteger failureCount;
@property(readonly) NSUInteger unexpectedExceptionCount;
@property(readonly) NSUInteger totalFailureCount;
@property(readonly) BOOL hasSucceeded;
@property(readonly) BOOL hasBeenSkipped;
@end

@interface XCTestCaseRun : XCTestRun
@end

/// Its counts include those of its tests' runs.
@interface XCTestSuiteRun : XCTestRun
@property(readonly, copy) NSArray<XCTestRun *> *testRuns;
- (void)addTestRun:(XCTestRun *)testRun;
@end
