// Errors compare by their content. Under Apple's ABI, decimal numbers, exceptions, date formatters
// and notifications give a Mac's answers too.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

@interface Thrower : NSObject
@end

@implementation Thrower
- (void)hear:(NSNotification *)note {
  [NSException raise:@"Mine" format:@"why"];
}
@end

static NSError *errorWith(NSInteger code, NSDictionary *details) {
  return [NSError errorWithDomain:@"domain" code:code userInfo:details];
}

int main(void) {
  @autoreleasepool {
    NSSet *errors = [NSSet setWithObjects:errorWith(1, nil), errorWith(1, @{}), errorWith(2, nil),
                                          errorWith(
                                              1,
                                              @{@1 : @2}),
                                          [NSError new], nil];
    print(@"errors: %lu", errors.count); // CHECK: errors: 4
    if (!OBJC_ABI_APPLE)
      return 0;

    NSMutableArray *decimals = [NSMutableArray array];
    for (NSString *text in @[ @"9876543210", @"-0.00012", @"1234567.5", @"0.5", @"0" ])
      [decimals addObject:[NSDecimalNumber decimalNumberWithString:text].stringValue];
    print(@"%@", joined(decimals)); // APPLE: 9876543210 -0.00012 1234567.5 0.5 0

    print(@"%@", [NSException exceptionWithName:@"Name" reason:@"why" userInfo:nil]); // APPLE: why

    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateFormat = @"yyyy-MM";
    NSDate *date;
    [formatter getObjectValue:&date forString:@"2001-04" errorDescription:NULL];
    print(@"%@", [formatter stringForObjectValue:date]); // APPLE: 2001-04

    NSNotificationCenter *centre = [NSNotificationCenter new];
    __attribute__((objc_precise_lifetime)) Thrower *thrower = [Thrower new];
    [centre addObserver:thrower selector:@selector(hear:) name:@"name" object:nil];
    for (int round = 0; round < 2; ++round)
      print(@"poster: %@", raisedBy(^{
              [centre postNotificationName:@"name" object:nil];
            })); // APPLE-COUNT-2: poster: Mine
    [centre removeObserver:thrower];
  }
}
