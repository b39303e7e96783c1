// Prices keep their cents, sizes are written as on a Mac, and measurements can be converted.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && env LC_ALL=C.UTF-8 %run %t | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    NSNumberFormatter *numbers = [NSNumberFormatter new];
    numbers.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    print(@"%@", [numbers stringFromNumber:@1234.25]); // CHECK: 1234
    numbers.numberStyle = NSNumberFormatterCurrencyStyle;
    print(@"%@", [numbers stringFromNumber:@1234.5]); // CHECK: $1,234.50

    NSByteCountFormatter *sizes = [NSByteCountFormatter new];
    for (NSNumber *size in @[ @0, @1, @999, @1500000, @1234567890 ])
      print(@"%@", [sizes stringFromByteCount:size.longLongValue]);
    // CHECK: Zero KB
    // CHECK: 1 byte
    // CHECK: 999 bytes
    // CHECK: 1.5 MB
    // CHECK: 1.23 GB
    print(@"%@", [NSByteCountFormatter stringFromByteCount:2048
                                                countStyle:NSByteCountFormatterCountStyleMemory]);
    // CHECK: 2 KB

    NSMeasurement *length = [[NSMeasurement alloc] initWithDoubleValue:1.5
                                                                  unit:NSUnitLength.kilometers];
    print(@"%g",
          [length measurementByConvertingToUnit:NSUnitLength.meters].doubleValue); // CHECK: 1500
  }
}
