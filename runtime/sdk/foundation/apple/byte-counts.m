// Sizes are written as on a Mac in English. Base rounded up to whole units of 1,024.
// EXTENDS: NSByteCountFormatter.m
// REPLACES: -[NSByteCountFormatter stringFromByteCount:]
// WRAPS: -[NSByteCountFormatter init]
#import <Foundation/NSArray.h>
#import <Foundation/NSNumberFormatter.h>

@interface NSByteCountFormatter (HeraldWrapped)
- (id)base_init;
@end

static NSString *withDecimals(NSNumber *number, int least, int most) {
  NSNumberFormatter *formatter = [[NSNumberFormatter new] autorelease];
  formatter.numberStyle = NSNumberFormatterDecimalStyle;
  formatter.minimumFractionDigits = least;
  formatter.maximumFractionDigits = most;
  return [formatter stringFromNumber:number];
}

// Base's -init calls the superclass's.
#pragma clang diagnostic ignored "-Wobjc-designated-initializers"
@implementation NSByteCountFormatter (HeraldSizes)

- (id)init {
  self = [self base_init];
  self.includesCount = YES;
  return self;
}

- (NSString *)stringFromByteCount:(long long)count {
  NSArray *units =
      @[ count == 1 ? @"byte" : @"bytes", @"KB", @"MB", @"GB", @"TB", @"PB", @"EB", @"ZB", @"YB" ];
  BOOL isBinary = self.countStyle == NSByteCountFormatterCountStyleMemory ||
                  self.countStyle == NSByteCountFormatterCountStyleBinary;
  double step = isBinary ? 1024 : 1000;
  NSUInteger allowed = self.allowedUnits ?: NSByteCountFormatterUseAll;
  BOOL isZero = count == 0 && self.allowsNonnumericFormatting;
  int unit = isZero && allowed & NSByteCountFormatterUseKB ? 1 : MIN(__builtin_ctzl(allowed), 8);
  for (int larger = unit + 1; larger < units.count; ++larger)
    if (allowed >> larger & 1 && fabs((double)count) >= pow(step, larger))
      unit = larger;

  double size = count / pow(step, unit);
  int decimals = self.isAdaptive ? MIN(MAX(unit - 1, 0), 2)
                 : unit          ? (fabs(size) < 100) + (fabs(size) < 10)
                                 : 0;
  NSMutableArray *words = [NSMutableArray array];
  if (self.includesCount)
    [words addObject:isZero
                         ? @"Zero"
                         : withDecimals(@(size), self.zeroPadsFractionDigits * decimals, decimals)];
  if (self.includesUnit)
    [words addObject:units[unit]];
  if (self.includesActualByteCount && words.count == 2 && unit && count)
    [words addObject:[NSString stringWithFormat:@"(%@ bytes)", withDecimals(@(count), 0, 0)]];
  return [words componentsJoinedByString:@" "];
}

@end
