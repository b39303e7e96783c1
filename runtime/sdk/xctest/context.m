// Activities and expected failures, which both mark a stretch of the current test.
#import "private.h"

static XCTestCaseRun *currentCaseRun(const char *user) {
  XCTestRun *run = XCTCurrentRun();
  if (![run isKindOfClass:[XCTestCaseRun class]])
    XCTMisuse(@"%s needs a test that is running", user);
  return (XCTestCaseRun *)run;
}

@interface XCTNamedActivity : NSObject <XCTActivity>
@property(copy) NSString *name;
@end

@implementation XCTNamedActivity
- (void)addAttachment:(XCTAttachment *)attachment {
  [currentCaseRun("an attachment") xct_addAttachment:attachment];
}
@end

@implementation XCTContext
+ (void)runActivityNamed:(NSString *)name block:(void (^)(id<XCTActivity>))block {
  XCTNamedActivity *activity = [XCTNamedActivity new];
  activity.name = name;
  printf("Activity: %s\n", name.UTF8String);
  block(activity);
}
@end

@implementation XCTExpectedFailureOptions
+ (XCTExpectedFailureOptions *)nonStrictOptions {
  XCTExpectedFailureOptions *options = [self new];
  options.strict = NO;
  return options;
}

- (instancetype)init {
  if ((self = [super init])) {
    _enabled = _strict = YES;
    _issueMatcher = ^BOOL(XCTIssue *issue) {
      return YES;
    };
  }
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  XCTExpectedFailureOptions *copy = [[self class] new];
  copy.enabled = self.enabled;
  copy.strict = self.strict;
  copy.issueMatcher = self.issueMatcher;
  return copy;
}
@end

@interface XCTExpectedFailure ()
@property(readwrite, copy) NSString *failureReason;
@property(readwrite) XCTIssue *issue;
@end

@implementation XCTExpectedFailure
@end

@implementation XCTExpectedFailureScope {
  NSString *_reason;
  XCTExpectedFailureOptions *_options;
  _Atomic BOOL _isOpen, _hasMatched;
}

+ (instancetype)openWithReason:(NSString *)reason options:(XCTExpectedFailureOptions *)options {
  XCTExpectedFailureScope *scope = [self new];
  scope->_reason = [reason copy];
  scope->_options = [options copy] ?: [XCTExpectedFailureOptions new];
  scope->_isOpen = scope->_options.enabled;
  [currentCaseRun("XCTExpectFailure") xct_addScope:scope];
  return scope;
}

- (XCTExpectedFailure *)absorbIssue:(XCTIssue *)issue {
  if (!_isOpen || issue.type == XCTIssueTypeUnmatchedExpectedFailure ||
      !_options.issueMatcher(issue))
    return nil;
  _hasMatched = YES;
  XCTExpectedFailure *failure = [XCTExpectedFailure new];
  failure.failureReason = _reason;
  failure.issue = issue;
  return failure;
}

- (void)abandon {
  _isOpen = NO;
}

- (void)close {
  BOOL isUnmatched = _isOpen && _options.strict && !_hasMatched;
  _isOpen = NO;
  if (isUnmatched) {
    NSString *text = [NSString stringWithFormat:@"the expected failure did not occur: %@", _reason];
    XCTRecordIssue(XCTMakeIssue(XCTIssueTypeUnmatchedExpectedFailure, text, nil, 0));
  }
}
@end

void XCTExpectFailure(NSString *reason) { XCTExpectFailureWithOptions(reason, nil); }

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options) {
  [XCTExpectedFailureScope openWithReason:reason options:options];
}

void XCTExpectFailureInBlock(NSString *reason, void (^block)(void)) {
  XCTExpectFailureWithOptionsInBlock(reason, nil, block);
}

void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options,
                                        void (^block)(void)) {
  XCTExpectedFailureScope *scope = [XCTExpectedFailureScope openWithReason:reason options:options];
  @try {
    block();
    [scope close];
  } @finally {
    [scope abandon];
  }
}
