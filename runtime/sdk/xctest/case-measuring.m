// Timing a block.
#import "private.h"

#include <math.h>

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime =
    @"com.apple.XCTPerformanceMetric_WallClockTime";

enum { rounds = 10 };

// Tests run one at a time, so there is one stopwatch. The block may stop it from any thread.
static _Atomic enum { Unused, Ready, Running, Stopped } stopwatch;
static _Atomic NSTimeInterval startTime, stopTime;

@implementation XCTestCase (Measuring)
+ (NSArray<XCTPerformanceMetric> *)defaultPerformanceMetrics {
  return @[ XCTPerformanceMetric_WallClockTime ];
}

- (void)measureBlock:(void (^)(void))block {
  [self measureMetrics:[[self class] defaultPerformanceMetrics]
      automaticallyStartMeasuring:YES
                         forBlock:block];
}

- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)startsAtOnce
                       forBlock:(void (^)(void))block {
  if (![metrics isEqual:@[ XCTPerformanceMetric_WallClockTime ]])
    XCTMisuse(@"only XCTPerformanceMetric_WallClockTime can be measured, not %@", metrics);
  if (stopwatch != Unused)
    XCTMisuse(@"a block that is being measured cannot measure another");

  double sum = 0, sumOfSquares = 0;
  @try {
    for (int round = 0; round < rounds; ++round) {
      @autoreleasepool {
        stopwatch = Ready;
        if (startsAtOnce)
          [self startMeasuring];
        block();
        if (stopwatch != Stopped)
          [self stopMeasuring];
      }
      double seconds = stopTime - startTime;
      sum += seconds;
      sumOfSquares += seconds * seconds;
    }
  } @finally {
    stopwatch = Unused;
  }
  double mean = sum / rounds;
  double deviation = sqrt(fmax(0, (sumOfSquares - sum * mean) / (rounds - 1)));
  [self.testRun xct_note:[NSString stringWithFormat:@"measured %.6f s on average, +/- %.6f s", mean,
                                                    deviation]];
}

- (void)startMeasuring {
  if (stopwatch != Ready)
    XCTMisuse(@"-startMeasuring must be sent once, in a measured block that does not start itself");
  stopwatch = Running;
  startTime = XCTNow();
}

- (void)stopMeasuring {
  stopTime = XCTNow();
  if (stopwatch != Running)
    XCTMisuse(@"a measured block must start measuring once, and then stop at most once");
  stopwatch = Stopped;
}
@end
