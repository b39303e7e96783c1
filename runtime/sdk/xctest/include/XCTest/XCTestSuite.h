#import <XCTest/XCAbstractTest.h>

/// Tests and other suites, which run in the order in which they were added.
@interface XCTestSuite : XCTest
/// A new suite with the `defaultTestSuite` of each subclass of XCTestCase, in order of name.
@property(class, readonly) XCTestSuite *defaultTestSuite;
@property(readonly, copy) NSArray<__kindof XCTest *> *tests;

+ (instancetype)testSuiteWithName:(NSString *)name;
/// The class's `testInvocations`, between its `+setUp` and `+tearDown`.
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
/// The name is "Class" or "Class/method".
+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name;
- (void)addTest:(XCTest *)test;
@end
