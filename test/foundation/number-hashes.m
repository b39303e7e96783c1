// Equal numbers have equal hashes, whatever their types, and different numbers seldom do.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

static NSUInteger countHashes(NSNumber * (^numberAt)(int index)) {
  NSMutableIndexSet *hashes = [NSMutableIndexSet indexSet];
  for (int index = 0; index < 1000; ++index)
    [hashes addIndex:numberAt(index).hash];
  return hashes.count;
}

int main(void) {
  @autoreleasepool {
    // clang-format off
    print(@"%lu", countHashes(^(int index) { return @(index / 1000.0); }));
    print(@"%lu", countHashes(^(int index) { return @(-index); }));
    print(@"%lu", countHashes(^(int index) { return @((long)index << 32); }));
    // CHECK-COUNT-3: 1000
    // clang-format on

    NSDecimalNumber *decimal = [NSDecimalNumber decimalNumberWithString:@"0.5"];
    for (NSArray<NSNumber *> *pair in @[
           @[ @-3, @-3.0f ], @[ @0, @-0.0 ], @[ @YES, @1.0 ], @[ @0.5f, decimal ],
           @[ @(1ULL << 63), @0x1p63 ], @[ @1000, [NSNumber numberWithLongLong:1000] ]
         ])
      print(@"%d %d", [pair[0] isEqual:pair[1]],
            pair[0].hash == pair[1].hash); // CHECK-COUNT-6: 1 1

    print(@"%@", joined([@[ @500, @-400, @100.5, @-1, @100, @(1L << 40) ]
                     sortedArrayUsingSelector:@selector(compare:)]));
    // CHECK: -400 -1 100 100.5 500 1099511627776
  }
}
