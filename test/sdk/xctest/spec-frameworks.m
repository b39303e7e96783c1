// Spec and mock frameworks make tests at run time, run suites inside tests, and watch failures.
// RUN: %xctest && not %run %t | %outcomes | %check

#import <XCTest/XCTest.h>
#include <objc/runtime.h>

// clang-format off
@interface AMade : XCTestCase
@end
@implementation AMade
+ (NSArray<NSInvocation *> *)testInvocations {
  SEL selector = sel_registerName("it adds up");
  class_addMethod(self, selector, imp_implementationWithBlock(^{ puts("made"); }), "v@:");
  return @[ [self testCaseWithSelector:selector].invocation ];
} // CHECK: made
// CHECK: AMade it adds up passed
@end

@interface BTable : XCTestCase
@property int row;
@end
@implementation BTable
+ (XCTestSuite *)defaultTestSuite {
  XCTestSuite *suite = [XCTestSuite testSuiteWithName:@"table"];
  for (int row = 1; row <= 2; ++row) {
    BTable *test = [self testCaseWithSelector:@selector(check)];
    test.row = row;
    [suite addTest:test];
  }
  return suite;
}
- (void)check { XCTAssertEqual(self.row, 1); } // CHECK: BTable check passed
// CHECK: line [[@LINE-1]]: {{.*}} 2 is not equal to 1
// CHECK: BTable check failed
@end

@interface CNesting : XCTestCase <XCTestObservation>
@end
@implementation CNesting
- (void)test {
  XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
  [center addTestObserver:self];
  XCTestSuite *suite = BTable.defaultTestSuite;
  [suite runTest];
  [center removeTestObserver:self];
  XCTAssertEqual(suite.testRun.executionCount, 2);
  XCTAssertEqual(suite.testRun.failureCount, 1);
  XCTAssertFalse(suite.testRun.hasSucceeded);
  XCTAssertEqual([XCTestSuite testSuiteForTestCaseWithName:@"CNesting/test"].testCaseCount, 1);
}
- (void)testSuiteWillStart:(XCTestSuite *)suite { printf("suite %s\n", suite.name.UTF8String); }
- (void)testCaseWillStart:(XCTestCase *)test { printf("start "); }
- (void)testCase:(XCTestCase *)test didFailWithDescription:(NSString *)text inFile:(NSString *)file
          atLine:(NSUInteger)line { printf("fail "); }
- (void)testCaseDidFinish:(XCTestCase *)test { printf("finish %d\n", test.testRun.hasSucceeded); }
- (void)testSuiteDidFinish:(XCTestSuite *)suite { puts("end"); }
// CHECK: suite table
// CHECK: start finish 1
// CHECK: start fail finish 0
// CHECK: end
// CHECK: CNesting test passed
@end

// An override of either method sees each failure once, whichever method it came by.
@interface DFiltering : XCTestCase
@end
@implementation DFiltering
- (void)recordIssue:(XCTIssue *)issue {
  XCTMutableIssue *changed = [issue mutableCopy];
  changed.compactDescription = [issue.compactDescription stringByAppendingString:@" +new"];
  if (![issue.compactDescription containsString:@"drop"])
    [super recordIssue:changed];
}
- (void)recordFailureWithDescription:(NSString *)text inFile:(NSString *)file
                              atLine:(NSUInteger)line expected:(BOOL)expected {
  [super recordFailureWithDescription:[text stringByAppendingString:@" +old"] inFile:file
                               atLine:line expected:expected];
}
- (void)test {
  XCTFail(@"drop");
  XCTFail(@"a"); // CHECK: line [[@LINE]]: failed - a +new +old
  [self recordFailureWithDescription:@"b" inFile:@"/b.m" atLine:9 expected:YES];
  // CHECK: line 9: b +old +new
} // CHECK: DFiltering test failed
@end
