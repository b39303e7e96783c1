#import <XCTest/XCTestDefines.h>

@class XCTIssue;

@interface XCTExpectedFailureOptions : NSObject <NSCopying>
+ (XCTExpectedFailureOptions *)nonStrictOptions;
/// Says which issues are expected. At first, all are.
@property(copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property(getter=isEnabled) BOOL enabled;
/// Whether the test fails if no issue matches. At first, it does.
@property(getter=isStrict) BOOL strict;
@end

@interface XCTExpectedFailure : NSObject
@property(readonly, copy) NSString *failureReason;
@property(readonly) XCTIssue *issue;
@end

// Issues in the rest of the test, or in the block, do not fail the test.
XCT_EXPORT void XCTExpectFailure(NSString *failureReason);
XCT_EXPORT void XCTExpectFailureWithOptions(NSString *failureReason,
                                            XCTExpectedFailureOptions *options);
XCT_EXPORT void XCTExpectFailureInBlock(NSString *failureReason, void (^failingBlock)(void));
XCT_EXPORT void XCTExpectFailureWithOptionsInBlock(NSString *failureReason,
                                                   XCTExpectedFailureOptions *options,
                                                   void (^failingBlock)(void));
