// The main function's work: find the tests, choose among them, and run them.
#import "private.h"

static const char channelVariable[] = "HERALD_TEST_CHANNEL";
static const char filterOption[] = "--filter=";

// As on a Mac, the test cases live until the program ends, and so does what their ivars hold.
__attribute__((used)) static XCTestSuite *allTests;
__attribute__((used)) static id principalObject;

// Foundation calls this with an exception from a timer, a performed selector or an operation.
extern void (*_HeraldIgnoredExceptionHandler)(NSException *);

static void failForIgnoredException(NSException *exception) {
  XCTest *test = XCTCurrentRun().test;
  if (test)
    XCTRecordIssue(XCTMakeIssueInStack(XCTIssueTypeUncaughtException, _XCTDescribeThrow(exception),
                                       test, exception.callStackReturnAddresses));
}

static id<XCTReporter> makeReporter(void) {
  const char *descriptor = getenv(channelVariable);
  if (!descriptor)
    return [XCTConsoleReporter new];
  id reporter = [[XCTChannelReporter alloc] initWithDescriptor:atoi(descriptor)];
  unsetenv(channelVariable);
  return reporter;
}

static BOOL passesFilters(XCTest *test, NSArray<NSString *> *filters) {
  for (NSString *filter in filters)
    if (filter.length == 0 || [test.xct_identifier containsString:filter] ||
        [test.name containsString:filter])
      return YES;
  return filters.count == 0;
}

static int runTests(NSArray<NSString *> *filters) {
  id<XCTReporter> reporter = makeReporter();
  XCTestRun.xct_reporter = reporter;
  _HeraldIgnoredExceptionHandler = failForIgnoredException;
  // A bundle's principal class is where a project adds its observers.
  NSBundle *bundle = [NSBundle mainBundle];
  principalObject = [NSClassFromString(bundle.infoDictionary[@"NSPrincipalClass"]) new];

  allTests = XCTestSuite.defaultTestSuite;
  [allTests xct_keepTests:^BOOL(XCTest *test) {
    return passesFilters(test, filters);
  }];
  [reporter plan:allTests];
  if (allTests.testCaseCount == 0) {
    fputs("There are no tests to run.\n", stderr);
    return 1;
  }

  XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
  [center xct_tell:@selector(testBundleWillStart:)
              with:^(id<XCTestObservation> observer) {
                [observer testBundleWillStart:bundle];
              }];
  [allTests runTest];
  [center xct_tell:@selector(testBundleDidFinish:)
              with:^(id<XCTestObservation> observer) {
                [observer testBundleDidFinish:bundle];
              }];
  BOOL hasSucceeded = allTests.testRun.hasSucceeded;
  // A cycle that a test case holds is a leak only once the test case has gone.
  if (getenv("OBJC_DEBUG_LEAKS"))
    allTests = nil;
  // `herald test` counts the failures itself, and takes any other status for one more.
  return hasSucceeded || [(id)reporter isKindOfClass:[XCTChannelReporter class]] ? 0 : 1;
}

int XCTestMain(int argc, char **argv) {
  // What a test printed before it crashed should not be lost in a buffer.
  setvbuf(stdout, NULL, _IOLBF, 0);
  @autoreleasepool {
    NSMutableArray<NSString *> *filters = [NSMutableArray new];
    for (int index = 1; index < argc; ++index) {
      NSString *argument = [NSString stringWithUTF8String:argv[index]];
      if ([argument hasPrefix:@(filterOption)]) {
        [filters addObject:[argument substringFromIndex:strlen(filterOption)]];
      } else if (!argument || [argument hasPrefix:@"--"]) {
        // Other arguments are the tests' own, or set user defaults.
        fprintf(stderr, "Usage: %s [%sTEXT]...\n", argv[0], filterOption);
        return 2;
      }
    }
    return runTests(filters);
  }
}
