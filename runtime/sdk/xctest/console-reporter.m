// The report of a program of tests that is run by itself.
#import "private.h"

static void printLine(NSString *line) {
  NSData *bytes = [line dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
  fwrite(bytes.bytes, 1, bytes.length, stdout);
  putchar('\n');
}
#define PRINT(...) printLine([NSString stringWithFormat:__VA_ARGS__])

static const char *plural(NSUInteger count) { return count == 1 ? "" : "s"; }

@implementation XCTConsoleReporter
- (void)plan:(XCTestSuite *)suite {
}

- (void)runDidStart:(XCTestRun *)run {
  if ([run isKindOfClass:[XCTestSuiteRun class]])
    PRINT(@"Test Suite '%@' started at %@", run.test.name, run.startDate);
  else
    PRINT(@"Test Case '%@' started.", run.test.name);
}

- (void)run:(XCTestRun *)run didRecordIssue:(XCTIssue *)issue {
  PRINT(@"%@:%ld: error: %@ : %@", issue.xct_path ?: @"<unknown>", (long)issue.xct_line,
        run.test.name, issue.xct_message);
}

- (void)run:(XCTestRun *)run didNote:(NSString *)note {
  PRINT(@"%@ : %@", run.test.name, note);
}

- (void)runDidStop:(XCTestRun *)run {
  const char *result = !run.hasSucceeded ? "failed" : run.hasBeenSkipped ? "skipped" : "passed";
  if (![run isKindOfClass:[XCTestSuiteRun class]]) {
    if (run.hasBeenSkipped)
      PRINT(@"%@ : Test skipped - %@", run.test.name, run.xct_skipReason);
    PRINT(@"Test Case '%@' %s (%.3f seconds).", run.test.name, result, run.totalDuration);
    return;
  }
  unsigned long tests = run.executionCount, skips = run.skipCount, failures = run.totalFailureCount;
  NSString *skipped =
      skips ? [NSString stringWithFormat:@"%lu test%s skipped and ", skips, plural(skips)] : @"";
  PRINT(@"Test Suite '%@' %s at %@.", run.test.name, result, run.stopDate);
  PRINT(@"\t Executed %lu test%s, with %@%lu failure%s (%lu unexpected) in %.3f (%.3f) seconds",
        tests, plural(tests), skipped, failures, plural(failures),
        (unsigned long)run.unexpectedExceptionCount, run.testDuration, run.totalDuration);
}
@end
