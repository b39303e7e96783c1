// The abstract test, and suites.
#import "private.h"

@implementation XCTest
- (NSUInteger)testCaseCount {
  return 0;
}

- (NSString *)name {
  return NSStringFromClass([self class]);
}

- (NSString *)description {
  return self.name;
}

- (Class)testRunClass {
  return [XCTestRun class];
}

- (void)runTest {
  XCTestRun *run = [self.testRunClass testRunWithTest:self];
  self.testRun = run;
  [self performTest:run];
}

- (void)performTest:(XCTestRun *)run {
  XCTMisuse(@"%@ must override -performTest:", [self class]);
}

- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion {
  completion(nil);
}

- (BOOL)setUpWithError:(NSError **)error {
  return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)error {
  return YES;
}

- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion {
  completion(nil);
}
@end

@implementation XCTest (Naming)
- (NSString *)xct_identifier {
  NSString *name = self.name ?: @"";
  if (![self isKindOfClass:[XCTestCase class]])
    return name;
  // A subclass may override -name, with or without the brackets.
  NSUInteger space = [name rangeOfString:@" "].location;
  if ([name hasPrefix:@"-["] && [name hasSuffix:@"]"] && space != NSNotFound)
    name = [name substringWithRange:NSMakeRange(space + 1, name.length - space - 2)];
  return [NSString stringWithFormat:@"%@/%@", NSStringFromClass([self class]), name];
}
@end

@implementation XCTestSuite {
  NSString *_name;
  NSMutableArray<XCTest *> *_tests;
  Class _testCaseClass;
}

+ (XCTestSuite *)defaultTestSuite {
  XCTestSuite *all = [self testSuiteWithName:@"All tests"];
  for (Class cls in [XCTestCase allSubclasses]) {
    XCTestSuite *suite = [cls defaultTestSuite];
    if (suite)
      [all addTest:suite];
  }
  return all;
}

+ (instancetype)testSuiteWithName:(NSString *)name {
  return [[self alloc] initWithName:name];
}

+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass {
  XCTestSuite *suite = [self testSuiteWithName:NSStringFromClass(testCaseClass)];
  suite->_testCaseClass = testCaseClass;
  for (NSInvocation *invocation in [testCaseClass testInvocations])
    [suite addTest:[testCaseClass testCaseWithInvocation:invocation]];
  return suite;
}

+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name {
  NSArray<NSString *> *parts = [name componentsSeparatedByString:@"/"];
  XCTestSuite *suite = [self testSuiteForTestCaseClass:NSClassFromString(parts[0])];
  [suite xct_keepTests:^BOOL(XCTest *test) {
    return parts.count == 1 || [test.xct_identifier isEqual:name];
  }];
  return suite;
}

- (instancetype)init {
  return [self initWithName:nil];
}

- (instancetype)initWithName:(NSString *)name {
  if ((self = [super init])) {
    _name = [name copy];
    _tests = [NSMutableArray new];
  }
  return self;
}

- (NSString *)name {
  return _name ?: super.name;
}

- (Class)testRunClass {
  return [XCTestSuiteRun class];
}

- (NSArray *)tests {
  return [_tests copy];
}

- (void)addTest:(XCTest *)test {
  [_tests addObject:test];
}

- (NSUInteger)testCaseCount {
  NSUInteger count = 0;
  for (XCTest *test in self.tests)
    count += test.testCaseCount;
  return count;
}

- (void)xct_keepTests:(BOOL (^)(XCTest *))isWanted {
  NSMutableArray *kept = [NSMutableArray new];
  for (__kindof XCTest *test in _tests) {
    BOOL isSuite = [test isKindOfClass:[XCTestSuite class]];
    if (isSuite)
      [test xct_keepTests:isWanted];
    if (isSuite ? [test testCaseCount] > 0 : isWanted(test))
      [kept addObject:test];
  }
  _tests = kept;
}

- (void)setUp {
  [_testCaseClass setUp];
}

- (void)tearDown {
  [_testCaseClass tearDown];
}

- (void)performTest:(XCTestRun *)run {
  self.testRun = run;
  [run start];
  // What +setUp autoreleases must outlive the tests.
  @autoreleasepool {
    @try {
      [self setUp];
    } @catch (id thrown) {
      [self xct_keepTests:^BOOL(XCTest *test) {
        if ([test isKindOfClass:[XCTestCase class]])
          ((XCTestCase *)test).xct_setUpException = thrown;
        return YES;
      }];
    }
    for (XCTest *test in self.tests) {
      @autoreleasepool {
        [test runTest];
        if (test.testRun)
          [(XCTestSuiteRun *)run addTestRun:test.testRun];
      }
    }
    @try {
      [self tearDown];
    } @catch (XCTInterruption *skip) {
      // Nothing is left to skip.
    } @catch (id thrown) {
      NSString *problem = [@"+tearDown " stringByAppendingString:_XCTDescribeThrow(thrown)];
      [run recordIssue:XCTMakeIssue(XCTIssueTypeUncaughtException, problem, nil, 0)];
    }
  }
  [run stop];
}
@end
