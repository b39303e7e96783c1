// Foundation's exceptions are caught by class, on any thread, and its threads share objects.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

enum { kThreads = 4, kRounds = 500 };

@interface Mishap : NSException
@end

@implementation Mishap
@end

@interface Tally : NSObject
@property NSCountedSet *names;
@property NSConditionLock *finished;
@end

@implementation Tally
- (void)count:(NSArray *)array {
  for (int round = 0; round < kRounds; ++round) {
    @autoreleasepool {
      NSString *name = raisedBy(^{
        (void)array[1];
      });
      @synchronized(self) {
        [self.names addObject:name];
      }
    }
  }
  [self.finished lock];
  [self.finished unlockWithCondition:self.finished.condition + 1];
}
@end

int main(void) {
  @autoreleasepool {
    @try {
      @try {
        [[[Mishap alloc] initWithName:@"Mishap" reason:@"a reason" userInfo:nil] raise];
      } @catch (NSString *wrong) {
        print(@"caught as a string");
      } @finally {
        print(@"finally"); // CHECK: finally
      }
    } @catch (NSException *exception) {
      print(@"%@: %@", exception.class, exception.reason); // CHECK: Mishap: a reason
    }

    Tally *tally = [Tally new];
    tally.names = [NSCountedSet set];
    tally.finished = [[NSConditionLock alloc] initWithCondition:0];
    for (int thread = 0; thread < kThreads; ++thread)
      [NSThread detachNewThreadSelector:@selector(count:) toTarget:tally withObject:@[ @0 ]];
    [tally.finished lockWhenCondition:kThreads];
    print(@"raised: %lu", [tally.names countForObject:NSRangeException]); // CHECK: raised: 2000
    [tally.finished unlock];
  }
}
