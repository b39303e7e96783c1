// A progress counts its children's work, tells observers, and passes a cancellation down.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

@interface Watcher : NSObject
@property double seen;
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  self.seen = [change[NSKeyValueChangeNewKey] doubleValue];
}
@end

int main(void) {
  @autoreleasepool {
    NSProgress *all = [NSProgress discreteProgressWithTotalUnitCount:10];
    Watcher *watcher = [Watcher new];
    [all addObserver:watcher
          forKeyPath:@"fractionCompleted"
             options:NSKeyValueObservingOptionNew
             context:NULL];
    NSProgress *half = [NSProgress progressWithTotalUnitCount:4 parent:all pendingUnitCount:5];
    half.completedUnitCount = 2;
    print(@"%g %ld %@", watcher.seen, all.completedUnitCount,
          all.localizedDescription); // CHECK: 0.25 0 25% completed
    half.completedUnitCount = 4;
    print(@"%g %ld %d", watcher.seen, all.completedUnitCount, half.finished); // CHECK: 0.5 5 1

    [all performAsCurrentWithPendingUnitCount:1
                                   usingBlock:^{
                                   }];
    [all becomeCurrentWithPendingUnitCount:4];
    NSProgress *rest = [NSProgress progressWithTotalUnitCount:2];
    [all resignCurrent];
    rest.completedUnitCount = 1;
    print(@"%g %@", watcher.seen, NSProgress.currentProgress); // CHECK: 0.8 (null)

    rest.throughput = @9;
    rest.pausingHandler = ^{
      print(@"paused");
    };
    rest.cancellationHandler = ^{
      print(@"cancelled");
    };
    [all pause]; // CHECK: paused
    [all cancel]; // CHECK: cancelled
    [all cancel];
    print(@"%d %d %@", rest.cancelled, half.cancelled,
          rest.userInfo[NSProgressThroughputKey]); // CHECK: 1 0 9
    [all removeObserver:watcher forKeyPath:@"fractionCompleted"];
  }
}
