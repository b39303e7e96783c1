// What the files of XCTest share. Users subclass its classes, so private methods have a prefix.
#import <XCTest/XCTest.h>

#pragma GCC visibility push(hidden)

/// Seconds on a clock that never steps.
NSTimeInterval XCTNow(void);

/// Makes a string of source text or of a file's name, which need not be UTF-8.
NSString *XCTString(const char *bytes);

/// Raises an exception, because a test has used XCTest wrongly.
void XCTMisuse(NSString *format, ...) __attribute__((noreturn, format(__NSString__, 1, 2)));

XCTIssue *XCTMakeIssue(XCTIssueType type, NSString *description, NSString *file, NSInteger line);

/// Makes an issue at the innermost of these return addresses that is in the test's own code.
XCTIssue *XCTMakeIssueInStack(XCTIssueType type, NSString *description, XCTest *test,
                              NSArray<NSNumber *> *returnAddresses);

/// The innermost run that has started and not stopped. There is one for all threads.
XCTestRun *XCTCurrentRun(void);

/// Gives the issue to the test that is running or, between tests, to its suite.
void XCTRecordIssue(XCTIssue *issue);

/// Says whether this thread is inside the wait of an XCTWaiter.
BOOL XCTIsWaiting(void);

#pragma GCC visibility pop

/// Ends a test early. It is no NSException, so that the test's own handlers let it pass.
@interface XCTInterruption : NSObject
/// This is nil if a failure ends the test.
@property(copy) NSString *skipReason;
@end

@interface XCTSourceCodeLocation ()
/// The path as it was given, which a URL would make absolute.
@property(readonly, copy) NSString *xct_path;
@end

@interface XCTIssue (Private)
@property(readonly) NSString *xct_path;
@property(readonly) NSInteger xct_line;
@property(readonly) BOOL xct_isUnexpected;
/// Both descriptions, as they are reported.
@property(readonly) NSString *xct_message;
@end

@interface XCTAttachment ()
/// Writes the attachment to a new file, and returns a sentence that says where.
- (NSString *)xct_save;
@end

/// The stretch of a test in which failures are expected.
@interface XCTExpectedFailureScope : NSObject
/// Returns nil unless this scope expects the issue.
- (XCTExpectedFailure *)absorbIssue:(XCTIssue *)issue;
/// Fails the test if a failure was required and none came. The scope absorbs no more.
- (void)close;
@end

@interface XCTest ()
@property(readwrite) XCTestRun *testRun;
@end

@interface XCTestRun ()
@property(copy) NSString *xct_skipReason;
@end

@interface XCTestCaseRun ()
- (void)xct_addScope:(XCTExpectedFailureScope *)scope;
- (void)xct_addAttachment:(XCTAttachment *)attachment;
@end

@interface XCTestSuite ()
/// Drops the tests that the block rejects, and the suites that are then empty.
- (void)xct_keepTests:(BOOL (^)(XCTest *test))isWanted;
@end

@interface XCTestCase ()
/// Specta replaces this method, to hide its abstract classes.
+ (NSArray<Class> *)allSubclasses;
/// What the class's +setUp threw. It fails or skips the test, which does not run.
@property id xct_setUpException;
/// Throws an interruption if a failure should end the test, and that is safe here.
- (void)xct_stopIfFailed;
@end

@interface XCTestCase (PrivateWaiting)
- (void)xct_checkThatAllWereAwaited;
@end

@interface XCTestExpectation ()
/// Zero until the expectation is fulfilled, and then greater than that of any fulfilled before it.
@property(readonly) NSUInteger xct_fulfillmentOrder;
@property BOOL xct_wasAwaited;
/// Lets a subclass look for its event, during a wait.
- (void)xct_poll;
/// Lets a subclass stop observing, once the wait is over.
- (void)xct_stopObserving;
@end

/// Tells the user of the run. It hears only of the program's own tests, and not of those that a
/// test runs inside itself.
@protocol XCTReporter
/// Drops any tests that should not run.
- (void)plan:(XCTestSuite *)suite;
- (void)runDidStart:(XCTestRun *)run;
- (void)run:(XCTestRun *)run didRecordIssue:(XCTIssue *)issue;
- (void)run:(XCTestRun *)run didNote:(NSString *)note;
- (void)runDidStop:(XCTestRun *)run;
@end

/// Prints lines in the form that Xcode does, which many tools read.
@interface XCTConsoleReporter : NSObject <XCTReporter>
@end

/// Talks to `herald test` through a socket.
@interface XCTChannelReporter : NSObject <XCTReporter>
- (instancetype)initWithDescriptor:(int)descriptor;
@end

@interface XCTest (Naming)
/// "Class/method" for a test case, and the name of anything else.
@property(readonly) NSString *xct_identifier;
@end

@interface XCTestRun (Reporting)
@property(class) id<XCTReporter> xct_reporter;
/// Reports a fact that is no failure, such as a measurement.
- (void)xct_note:(NSString *)note;
@end

@interface XCTestObservationCenter ()
/// Calls the block for each observer that has the method.
- (void)xct_tell:(SEL)selector with:(void (^)(id<XCTestObservation> observer))block;
@end
