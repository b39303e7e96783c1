// Unit tests, with the interface of Apple's framework of this name.
#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTAttachment.h>
#import <XCTest/XCTContext.h>
#import <XCTest/XCTExpectedFailure.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTWaiter.h>
#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase.h>
#import <XCTest/XCTestDefines.h>
#import <XCTest/XCTestExpectation.h>
#import <XCTest/XCTestObservation.h>
#import <XCTest/XCTestRun.h>
#import <XCTest/XCTestSuite.h>

/// Runs the program's tests, and returns its exit status. `-framework XCTest` supplies a `main`
/// that calls this, unless the program has its own.
XCT_EXPORT int XCTestMain(int argc, char **argv);
