// The difference between two dates may be asked for with its eras.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSCalendar *calendar = [[NSCalendar alloc] initWithCalendarIdentifier:NSGregorianCalendar];
    NSDate *start = [NSDate dateWithTimeIntervalSince1970:86400 * 10];
    NSDateComponents *difference =
        [calendar components:NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitMonth
                    fromDate:start
                      toDate:[start dateByAddingTimeInterval:86400 * 440]
                     options:0];
    printf("%ld %ld %ld\n", [difference era], [difference year],
           [difference month]); // CHECK: 0 1 2
  }
}
