// Runs count what happens to a test, and tell the observers and the reporter.
#import "private.h"

#include <time.h>

static id<XCTReporter> reporter;
// This is guarded by the class XCTestRun.
static XCTestRun *currentRun;

NSTimeInterval XCTNow(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

XCTestRun *XCTCurrentRun(void) {
  @synchronized([XCTestRun class]) {
    return currentRun;
  }
}

void XCTRecordIssue(XCTIssue *issue) {
  XCTestRun *run = XCTCurrentRun();
  if (!run)
    XCTMisuse(@"%@:%ld: no test is running, but: %@", issue.xct_path, (long)issue.xct_line, issue);
  XCTest *test = run.test;
  if ([test isKindOfClass:[XCTestCase class]])
    [(XCTestCase *)test recordIssue:issue];
  else
    [run recordIssue:issue];
}

static void tell(SEL selector, void (^block)(id<XCTestObservation> observer)) {
  [XCTestObservationCenter.sharedTestObservationCenter xct_tell:selector with:block];
}

@implementation XCTestRun {
  XCTestRun *_outerRun;
  BOOL _isInsideATestCase;
  NSTimeInterval _startTime;
  _Atomic NSUInteger _failures, _exceptions;
}

+ (instancetype)testRunWithTest:(XCTest *)test {
  return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
  if ((self = [super init])) {
    _test = test;
    _testCaseCount = test.testCaseCount;
  }
  return self;
}

- (id<XCTReporter>)xct_ownReporter {
  return _isInsideATestCase ? nil : reporter;
}

- (void)start {
  _startDate = [NSDate date];
  _startTime = XCTNow();
  @synchronized([XCTestRun class]) {
    _outerRun = currentRun;
    _isInsideATestCase = _outerRun && (_outerRun->_isInsideATestCase ||
                                       [_outerRun isKindOfClass:[XCTestCaseRun class]]);
    [self.xct_ownReporter runDidStart:self];
    currentRun = self;
  }
}

- (void)stop {
  _totalDuration = XCTNow() - _startTime;
  _stopDate = [NSDate date];
  @synchronized([XCTestRun class]) {
    currentRun = _outerRun;
    _outerRun = nil;
    [self.xct_ownReporter runDidStop:self];
  }
}

- (void)recordIssue:(XCTIssue *)issue {
  if (issue.xct_isUnexpected)
    ++_exceptions;
  else
    ++_failures;
  @synchronized([XCTestRun class]) {
    [self.xct_ownReporter run:self didRecordIssue:issue];
  }
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
  XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
  [self recordIssue:XCTMakeIssue(type, description, filePath, lineNumber)];
}

- (NSTimeInterval)testDuration {
  return self.totalDuration;
}

- (NSUInteger)executionCount {
  return self.stopDate ? 1 : 0;
}

- (NSUInteger)skipCount {
  return self.hasBeenSkipped ? 1 : 0;
}

- (NSUInteger)failureCount {
  return _failures;
}

- (NSUInteger)unexpectedExceptionCount {
  return _exceptions;
}

- (NSUInteger)totalFailureCount {
  return self.failureCount + self.unexpectedExceptionCount;
}

- (BOOL)hasSucceeded {
  return self.stopDate && self.totalFailureCount == 0;
}

- (BOOL)hasBeenSkipped {
  return self.xct_skipReason != nil;
}
@end

@implementation XCTestRun (Reporting)
+ (id<XCTReporter>)xct_reporter {
  return reporter;
}

+ (void)setXct_reporter:(id<XCTReporter>)newReporter {
  reporter = newReporter;
}

- (void)xct_note:(NSString *)note {
  @synchronized([XCTestRun class]) {
    [self.xct_ownReporter run:self didNote:note];
  }
}
@end

@implementation XCTestCaseRun {
  // Both are replaced, never changed, under the lock of self.
  NSArray<XCTExpectedFailureScope *> *_scopes;
  NSArray<XCTAttachment *> *_attachments;
}

- (void)xct_addScope:(XCTExpectedFailureScope *)scope {
  @synchronized(self) {
    _scopes = [@[ scope ] arrayByAddingObjectsFromArray:_scopes ?: @[]];
  }
}

- (NSArray<XCTExpectedFailureScope *> *)xct_innermostScopesFirst {
  @synchronized(self) {
    return _scopes;
  }
}

- (void)xct_addAttachment:(XCTAttachment *)attachment {
  @synchronized(self) {
    _attachments = [_attachments ?: @[] arrayByAddingObject:attachment];
  }
}

- (void)start {
  [super start];
  tell(@selector(testCaseWillStart:), ^(id<XCTestObservation> observer) {
    [observer testCaseWillStart:(XCTestCase *)self.test];
  });
}

- (void)stop {
  if (!self.hasBeenSkipped)
    for (XCTExpectedFailureScope *scope in self.xct_innermostScopesFirst)
      [scope close];
  @synchronized(self) {
    for (XCTAttachment *attachment in _attachments)
      if (self.totalFailureCount > 0 || attachment.lifetime == XCTAttachmentLifetimeKeepAlways)
        [self xct_note:[attachment xct_save]];
    _attachments = nil;
  }
  [super stop];
  tell(@selector(testCaseDidFinish:), ^(id<XCTestObservation> observer) {
    [observer testCaseDidFinish:(XCTestCase *)self.test];
  });
}

- (void)recordIssue:(XCTIssue *)issue {
  XCTestCase *test = (XCTestCase *)self.test;
  for (XCTExpectedFailureScope *scope in self.xct_innermostScopesFirst) {
    XCTExpectedFailure *failure = [scope absorbIssue:issue];
    if (!failure)
      continue;
    [self xct_note:[NSString stringWithFormat:@"expected failure (%@): %@", failure.failureReason,
                                              issue.compactDescription]];
    tell(@selector(testCase:didRecordExpectedFailure:), ^(id<XCTestObservation> observer) {
      [observer testCase:test didRecordExpectedFailure:failure];
    });
    return;
  }

  [super recordIssue:issue];
  for (XCTAttachment *attachment in issue.attachments)
    [self xct_addAttachment:attachment];
  tell(@selector(testCase:didRecordIssue:), ^(id<XCTestObservation> observer) {
    [observer testCase:test didRecordIssue:issue];
  });
  tell(@selector(testCase:didFailWithDescription:inFile:atLine:), ^(id<XCTestObservation> older) {
    if (![older respondsToSelector:@selector(testCase:didRecordIssue:)])
      [older testCase:test
          didFailWithDescription:issue.compactDescription
                          inFile:issue.xct_path
                          atLine:issue.xct_line];
  });
}
@end

@implementation XCTestSuiteRun {
  NSMutableArray<XCTestRun *> *_runs;
}

- (NSArray<XCTestRun *> *)testRuns {
  @synchronized(self) {
    return [_runs copy] ?: @[];
  }
}

- (void)addTestRun:(XCTestRun *)testRun {
  @synchronized(self) {
    _runs = _runs ?: [NSMutableArray array];
    [_runs addObject:testRun];
  }
}

- (void)start {
  [super start];
  tell(@selector(testSuiteWillStart:), ^(id<XCTestObservation> observer) {
    [observer testSuiteWillStart:(XCTestSuite *)self.test];
  });
}

- (void)stop {
  [super stop];
  tell(@selector(testSuiteDidFinish:), ^(id<XCTestObservation> observer) {
    [observer testSuiteDidFinish:(XCTestSuite *)self.test];
  });
}

- (void)recordIssue:(XCTIssue *)issue {
  [super recordIssue:issue];
  XCTestSuite *suite = (XCTestSuite *)self.test;
  tell(@selector(testSuite:didRecordIssue:), ^(id<XCTestObservation> observer) {
    [observer testSuite:suite didRecordIssue:issue];
  });
  tell(@selector(testSuite:didFailWithDescription:inFile:atLine:), ^(id<XCTestObservation> older) {
    if (![older respondsToSelector:@selector(testSuite:didRecordIssue:)])
      [older testSuite:suite
          didFailWithDescription:issue.compactDescription
                          inFile:issue.xct_path
                          atLine:issue.xct_line];
  });
}

#define SUM_OF_RUNS(Type, property, own)                                                           \
  -(Type)property {                                                                                \
    Type sum = own;                                                                                \
    for (XCTestRun * run in self.testRuns)                                                         \
      sum += run.property;                                                                         \
    return sum;                                                                                    \
  }

// clang-format off
SUM_OF_RUNS(NSTimeInterval, testDuration, 0)
SUM_OF_RUNS(NSUInteger, executionCount, 0)
SUM_OF_RUNS(NSUInteger, skipCount, 0)
SUM_OF_RUNS(NSUInteger, failureCount, super.failureCount)
SUM_OF_RUNS(NSUInteger, unexpectedExceptionCount, super.unexpectedExceptionCount)
@end
// clang-format on
