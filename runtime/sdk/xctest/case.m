// A test case: how tests are found, the order of a test's steps, and the way of a failure.
#import "private.h"

#include <objc/runtime.h>
#include <pthread.h>

// -recordIssue: and its older form call each other, so that an override of either sees every
// failure. This is the issue that is on its way from one to the other.
static _Thread_local __unsafe_unretained XCTIssue *relayedIssue;

static void relay(XCTIssue *issue, void (^block)(void)) {
  XCTIssue *outer = relayedIssue;
  relayedIssue = issue;
  @try {
    block();
  } @finally {
    relayedIssue = outer;
  }
}

static BOOL isTestMethod(Method method) {
  char result[2];
  method_getReturnType(method, result, sizeof result);
  return strncmp(sel_getName(method_getName(method)), "test", 4) == 0 &&
         method_getNumberOfArguments(method) == 2 && result[0] == 'v';
}

static NSInvocation *makeInvocation(Class cls, SEL selector) {
  NSMethodSignature *signature = [cls instanceMethodSignatureForSelector:selector];
  if (!signature)
    return nil;
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.selector = selector;
  return invocation;
}

// The prefix keeps these apart from the ivars that key-value coding finds in a subclass.
@implementation XCTestCase {
  NSMutableArray<void (^)(void)> *_xctTeardownBlocks;
  pthread_t _xctThread;
  _Atomic BOOL _xctIsInStep, _xctShouldStop, _xctStopsAtFailure;
}

+ (NSArray<Class> *)allSubclasses {
  NSMutableArray<Class> *subclasses = [NSMutableArray new];
  unsigned count;
  Class *classes = objc_copyClassList(&count);
  // No message is sent, since that would initialize every class of the program.
  for (unsigned index = 0; index < count; ++index)
    for (Class above = classes[index]; (above = class_getSuperclass(above));)
      if (above == self)
        [subclasses addObject:classes[index]];
  free(classes);
  return [subclasses sortedArrayUsingComparator:^(id a, id b) {
    return [NSStringFromClass(a) compare:NSStringFromClass(b)];
  }];
}

+ (NSArray<NSInvocation *> *)testInvocations {
  NSMutableSet<NSString *> *names = [NSMutableSet new];
  for (Class cls = self; cls != [XCTestCase class]; cls = class_getSuperclass(cls)) {
    unsigned count;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned index = 0; index < count; ++index)
      if (isTestMethod(methods[index]))
        [names addObject:NSStringFromSelector(method_getName(methods[index]))];
    free(methods);
  }
  NSArray *sorted = [names.allObjects sortedArrayUsingComparator:^(NSString *a, NSString *b) {
    return [a caseInsensitiveCompare:b] ?: [a compare:b];
  }];
  NSMutableArray *invocations = [NSMutableArray new];
  for (NSString *name in sorted)
    [invocations addObject:makeInvocation(self, NSSelectorFromString(name))];
  return invocations;
}

+ (XCTestSuite *)defaultTestSuite {
  return [XCTestSuite testSuiteForTestCaseClass:self];
}

+ (void)setUp {
}

+ (void)tearDown {
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
  return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
  return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector]
                                                    : nil;
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if ((self = [self init]))
    self.invocation = invocation;
  return self;
}

- (instancetype)initWithSelector:(SEL)selector {
  return [self initWithInvocation:makeInvocation([self class], selector)];
}

- (NSString *)name {
  return [NSString stringWithFormat:@"-[%@ %@]", NSStringFromClass([self class]),
                                    NSStringFromSelector(self.invocation.selector)];
}

- (NSUInteger)testCaseCount {
  return 1;
}

- (Class)testRunClass {
  return [XCTestCaseRun class];
}

- (BOOL)continueAfterFailure {
  return !_xctStopsAtFailure;
}

- (void)setContinueAfterFailure:(BOOL)continues {
  _xctStopsAtFailure = !continues;
}

- (void)addAttachment:(XCTAttachment *)attachment {
  [(XCTestCaseRun *)self.testRun xct_addAttachment:attachment];
}

#pragma mark Running

- (void)performTest:(XCTestRun *)run {
  self.testRun = run;
  _xctThread = pthread_self();
  [run start];
  // All steps share one pool, since -setUp may leave an autoreleased object in an ivar.
  @autoreleasepool {
    [self xct_step:^{
      if (self.xct_setUpException)
        @throw self.xct_setUpException;
      [self invokeTest];
    }];
  }
  // The invocation does not retain its target, but a leak report would take that for a cycle.
  self.invocation.target = nil;
  [run stop];
}

- (void)invokeTest {
  [self xct_step:^{
    if (![self xct_await:@selector(setUpWithCompletionHandler:)] ||
        ![self xct_try:@selector(setUpWithError:)])
      return;
    [self setUp];
    if (!self.invocation)
      XCTMisuse(@"%@ has no method to run", [self class]);
    [self.invocation invokeWithTarget:self];
    [self xct_checkThatAllWereAwaited];
  }];
  for (void (^block)(void); (block = [self xct_takeTeardownBlock]);)
    [self xct_step:block];
  [self xct_step:^{
    [self tearDown];
  }];
  [self xct_step:^{
    [self xct_try:@selector(tearDownWithError:)];
  }];
  [self xct_step:^{
    [self xct_await:@selector(tearDownWithCompletionHandler:)];
  }];
}

// Runs the block, and records whatever ends it early.
- (void)xct_step:(void (^)(void))block {
  BOOL wasInStep = _xctIsInStep;
  NSString *problem = nil;
  NSArray *stack = nil;
  _xctIsInStep = YES;
  @try {
    block();
  } @catch (XCTInterruption *interruption) {
    if (interruption.skipReason)
      self.testRun.xct_skipReason = interruption.skipReason;
  } @catch (NSException *exception) {
    problem = _XCTDescribeThrow(exception);
    stack = exception.callStackReturnAddresses;
  } @catch (id thrown) {
    problem = _XCTDescribeThrow(thrown);
  } @catch (...) {
    problem = _XCTDescribeThrow(nil);
  }
  _xctIsInStep = NO;
  if (problem)
    [self recordIssue:XCTMakeIssueInStack(XCTIssueTypeUncaughtException, problem, self, stack)];
  _xctShouldStop = NO;
  _xctIsInStep = wasInStep;
}

- (BOOL)xct_recordError:(NSError *)error from:(SEL)selector {
  NSString *text =
      [NSString stringWithFormat:@"-%s failed: %@", sel_getName(selector), error ?: @"no error"];
  XCTMutableIssue *issue = [XCTMakeIssue(XCTIssueTypeThrownError, text, nil, 0) mutableCopy];
  issue.associatedError = error;
  [self recordIssue:issue];
  return NO;
}

// Sends -setUpWithError: or its partner, and says whether it succeeded.
- (BOOL)xct_try:(SEL)selector {
  BOOL (*method)(id, SEL, NSError **) = (void *)[self methodForSelector:selector];
  NSError *error = nil;
  return method(self, selector, &error) || [self xct_recordError:error from:selector];
}

// Sends -setUpWithCompletionHandler: or its partner, and says whether it succeeded.
- (BOOL)xct_await:(SEL)selector {
  void (*method)(id, SEL, void (^)(NSError *)) = (void *)[self methodForSelector:selector];
  XCTestExpectation *done = [XCTestExpectation new];
  __block NSError *error = nil;
  method(self, selector, ^(NSError *result) {
    error = result;
    [done fulfill];
  });
  [XCTWaiter waitForExpectations:@[ done ]];
  return !error || [self xct_recordError:error from:selector];
}

- (void)addTeardownBlock:(void (^)(void))block {
  @synchronized(self.testRun) {
    _xctTeardownBlocks = _xctTeardownBlocks ?: [NSMutableArray new];
    [_xctTeardownBlocks addObject:[block copy]];
  }
}

- (void (^)(void))xct_takeTeardownBlock {
  @synchronized(self.testRun) {
    void (^block)(void) = _xctTeardownBlocks.lastObject;
    if (block)
      [_xctTeardownBlocks removeLastObject];
    return block;
  }
}

#pragma mark Failing

- (void)recordIssue:(XCTIssue *)issue {
  if (relayedIssue)
    return [self xct_commitIssue:issue];
  relay(issue, ^{
    [self recordFailureWithDescription:issue.compactDescription
                                inFile:issue.xct_path
                                atLine:issue.xct_line
                              expected:!issue.xct_isUnexpected];
  });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
  XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
  XCTIssue *issue = XCTMakeIssue(type, description, filePath, lineNumber);
  if (relayedIssue) {
    // The first issue holds more than these arguments do, but an override may have changed them.
    BOOL isSame = [description isEqual:relayedIssue.compactDescription] &&
                  issue.xct_line == relayedIssue.xct_line;
    return [self xct_commitIssue:isSame ? relayedIssue : issue];
  }
  relay(issue, ^{
    [self recordIssue:issue];
  });
}

// Specta reports exceptions through this private method of Apple's.
- (void)_recordUnexpectedFailureWithDescription:(NSString *)description
                                      exception:(NSException *)exception {
  NSString *text = exception ? _XCTDescribeThrow(exception) : description;
  [self recordIssue:XCTMakeIssueInStack(XCTIssueTypeUncaughtException, text, self,
                                        exception.callStackReturnAddresses)];
}

- (void)xct_commitIssue:(XCTIssue *)issue {
  // The failure of an instance that was never run must not be lost.
  XCTestRun *run = self.testRun ?: XCTCurrentRun();
  NSUInteger oldCount = run.totalFailureCount;
  relay(nil, ^{
    [run recordIssue:issue];
  });
  if (!self.continueAfterFailure && run.totalFailureCount > oldCount) {
    _xctShouldStop = YES;
    [self xct_stopIfFailed];
  }
}

// An exception cannot cross the run loop or a queue, so a wait calls this again when it ends.
- (void)xct_stopIfFailed {
  if (_xctShouldStop && _xctIsInStep && pthread_equal(_xctThread, pthread_self()) &&
      !XCTIsWaiting())
    @throw [XCTInterruption new];
}
@end
