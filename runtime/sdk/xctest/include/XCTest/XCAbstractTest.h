#import <XCTest/XCTestDefines.h>

@class XCTestRun;

/// What a test case and a suite share.
@interface XCTest : NSObject
@property(readonly) NSUInteger testCaseCount;
@property(readonly, copy) NSString *name;
@property(readonly) Class testRunClass;
/// The latest run, or nil before the first.
@property(readonly) XCTestRun *testRun;

/// Makes a run of `testRunClass`, and passes it to `-performTest:`.
- (void)runTest;
- (void)performTest:(XCTestRun *)run;

// These six are called in this order, with the test after the third.
- (void)setUpWithCompletionHandler:(void (^)(NSError *error))completion;
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
- (void)tearDownWithCompletionHandler:(void (^)(NSError *error))completion;
@end
