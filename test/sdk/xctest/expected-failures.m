// A failure that is expected does not fail its test, and one that never comes does.
// RUN: %xctest && not %run %t | %outcomes | %check

#import <XCTest/XCTest.h>

@interface Tests : XCTestCase
@end

// clang-format off
@implementation Tests
- (void)test1Expected {
  XCTExpectFailure(@"bug");
  XCTFail(@"a"); // CHECK: note: expected failure (bug): failed - a
} // CHECK: Tests test1Expected passed

- (void)test2Missing {
  XCTExpectFailure(@"bug"); // CHECK: error: the expected failure did not occur: bug
} // CHECK: Tests test2Missing failed

- (void)test3Scopes {
  XCTExpectFailureWithOptionsInBlock(@"maybe", XCTExpectedFailureOptions.nonStrictOptions, ^{});
  XCTExpectedFailureOptions *options = [XCTExpectedFailureOptions new];
  options.issueMatcher = ^BOOL(XCTIssue *issue) { return [issue.compactDescription hasSuffix:@"b"]; };
  XCTExpectFailureWithOptionsInBlock(@"only b", options, ^{
    XCTFail(@"a"); // CHECK: line [[@LINE]]: failed - a
    XCTFail(@"b"); // CHECK: note: expected failure (only b): failed - b
  });
  options.enabled = NO;
  XCTExpectFailureWithOptions(@"off", options);
  XCTFail(@"b"); // CHECK: line [[@LINE]]: failed - b
} // CHECK: Tests test3Scopes failed
@end
