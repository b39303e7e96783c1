// The program's side of its talk with `herald test`, whose side is herald_test/process.py.
//
// Each event is a line that holds a JSON array of strings, and the program waits for one byte in
// answer. So `herald test` knows which test printed what, and which was running at a crash.
//
//   offer NAME                  The answer is 'y' if this test should run.
//   planned                     There are no more offers.
//   suite NAME, end-suite
//   test NAME, end-test [REASON-FOR-SKIP]
//   issue NAME FILE LINE TEXT   NAME is that of the test or suite that has failed.
//   note TEXT
#define _GNU_SOURCE 1
#import "private.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

// Tests may have mocked NSJSONSerialization, and it refuses half of a surrogate pair.
static void writeString(FILE *stream, NSString *string) {
  fputc('"', stream);
  for (NSUInteger index = 0, length = string.length; index < length; ++index) {
    unichar unit = [string characterAtIndex:index];
    BOOL isPlain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
    fprintf(stream, isPlain ? "%c" : "\\u%04x", unit);
  }
  fputc('"', stream);
}

@implementation XCTChannelReporter {
  int _descriptor;
  pid_t _process;
}

- (instancetype)initWithDescriptor:(int)descriptor {
  if ((self = [super init])) {
    _descriptor = descriptor;
    _process = getpid();
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    // A test that hangs must not outlive `herald test`.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  }
  return self;
}

- (char)send:(NSArray<NSString *> *)event {
  // The child of a fork would take its parent's answers.
  if (getpid() != _process)
    return 0;
  fflush(stdout);

  char *line;
  size_t length;
  FILE *stream = open_memstream(&line, &length);
  char separator = '[';
  for (NSString *field in event) {
    fputc(separator, stream);
    writeString(stream, field);
    separator = ',';
  }
  fputs("]\n", stream);
  fclose(stream);

  ssize_t count = 0;
  for (size_t sent = 0; sent < length && count >= 0; sent += count)
    count = TEMP_FAILURE_RETRY(send(_descriptor, line + sent, length - sent, MSG_NOSIGNAL));
  free(line);
  char answer;
  if (count < 0 || TEMP_FAILURE_RETRY(read(_descriptor, &answer, 1)) != 1) {
    fprintf(stderr, "XCTest has lost descriptor %d, through which it reports\n", _descriptor);
    _exit(1);
  }
  return answer;
}

- (void)plan:(XCTestSuite *)suite {
  [suite xct_keepTests:^BOOL(XCTest *test) {
    return [self send:@[ @"offer", test.xct_identifier ]] == 'y';
  }];
  [self send:@[ @"planned" ]];
}

- (void)runDidStart:(XCTestRun *)run {
  BOOL isSuite = [run isKindOfClass:[XCTestSuiteRun class]];
  [self send:@[ isSuite ? @"suite" : @"test", run.test.xct_identifier ]];
}

- (void)run:(XCTestRun *)run didRecordIssue:(XCTIssue *)issue {
  [self send:@[
    @"issue", run.test.xct_identifier ?: @"", issue.xct_path ?: @"", @(issue.xct_line).stringValue,
    issue.xct_message
  ]];
}

- (void)run:(XCTestRun *)run didNote:(NSString *)note {
  [self send:@[ @"note", note ]];
}

- (void)runDidStop:(XCTestRun *)run {
  if ([run isKindOfClass:[XCTestSuiteRun class]])
    [self send:@[ @"end-suite" ]];
  else
    [self send:run.hasBeenSkipped ? @[ @"end-test", run.xct_skipReason ] : @[ @"end-test" ]];
}
@end
