// JSON, property lists, archives and decimal numbers keep 64-bit integers. What is not JSON is
// neither read nor written.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

static NSString *written(id object) {
  NSError *error;
  NSData *data = [NSJSONSerialization dataWithJSONObject:object options:0 error:&error];
  if (!data)
    return error && ![NSJSONSerialization isValidJSONObject:object] ? @"refused" : @"nothing";
  return [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
}

static NSString *rewritten(NSString *text) {
  NSError *error;
  id object = [NSJSONSerialization JSONObjectWithData:[text dataUsingEncoding:NSUTF8StringEncoding]
                                              options:0
                                                error:&error];
  return object ? written(object) : error ? @"refused" : @"nothing";
}

// The last number is shown as its distance from the sum that it should be.
static NSString *shown(NSArray<NSNumber *> *numbers) {
  NSArray *first = [numbers subarrayWithRange:NSMakeRange(0, numbers.count - 1)];
  return [NSString
      stringWithFormat:@"%@ %g", joined(first), numbers.lastObject.doubleValue - (0.1 + 0.2)];
}

int main(void) {
  @autoreleasepool {
    print(@"%@", rewritten(@"[9007199254740993, -9223372036854775808, 18446744073709551615]"));
    // CHECK: [9007199254740993,-9223372036854775808,18446744073709551615]
    print(@"%@", rewritten(@"[18446744073709551616, -9223372036854775809, 1e2, -0, 0.5, true]"));
    // CHECK: [1.8446744073709552e+19,-9.2233720368547758e+18,100,-0,0.5,true]
    print(@"%@", written(@[ @YES, @NO, @1 ])); // CHECK: [true,false,1]

    NSString *deep = [@"" stringByPaddingToLength:1000000 withString:@"[" startingAtIndex:0];
    for (NSString *text in @[ @"[-]", @"[1.]", @"[1e+]", deep ])
      print(@"read: %@", rewritten(text)); // CHECK-COUNT-4: read: refused
    for (id object in @[ @[ @(INFINITY) ], @[ @[ NSDate.date ] ], @{@"key" : @{@1 : @2}} ])
      print(@"written: %@", written(object)); // CHECK-COUNT-3: written: refused

    NSArray *numbers = @[ @9007199254740993, @(LLONG_MIN), @(ULLONG_MAX) ];
    for (NSNumber *number in numbers) {
      NSDecimalNumber *decimal = [NSDecimalNumber decimalNumberWithDecimal:number.decimalValue];
      print(@"decimal: %lld", decimal.longLongValue);
    }
    // CHECK: decimal: 9007199254740993
    // CHECK: decimal: -9223372036854775808
    // CHECK: decimal: -1
    print(@"%d", [written(@[ [NSDecimalNumber decimalNumberWithString:@"9007199254740993"] ])
                     containsString:@"007199254740993"]);
    // CHECK: 1

    numbers = [numbers arrayByAddingObjectsFromArray:@[ @0.0, @-0.0, @(0.1 + 0.2) ]];
    for (NSNumber *format in @[
           @(NSPropertyListXMLFormat_v1_0), @(NSPropertyListBinaryFormat_v1_0),
           @(NSPropertyListGNUstepFormat)
         ]) {
      NSData *data = [NSPropertyListSerialization dataWithPropertyList:numbers
                                                                format:format.intValue
                                                               options:0
                                                                 error:nil];
      print(@"%@", shown([NSPropertyListSerialization propertyListWithData:data
                                                                   options:0
                                                                    format:NULL
                                                                     error:nil]));
    }
    print(@"%@", shown([NSUnarchiver
                     unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:numbers]]));
    print(@"%@",
          shown([NSKeyedUnarchiver
              unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:numbers]]));
    // CHECK-COUNT-5: 9007199254740993 -9223372036854775808 18446744073709551615 0 -0 0

    NSData *similar =
        [NSPropertyListSerialization dataWithPropertyList:@[ @[ @YES ], @[ @1 ] ]
                                                   format:NSPropertyListBinaryFormat_v1_0
                                                  options:0
                                                    error:nil];
    print(@"%@", written([NSPropertyListSerialization propertyListWithData:similar
                                                                   options:0
                                                                    format:NULL
                                                                     error:nil]));
    // CHECK: {{\[\[true\],\[1\]\]}}
  }
}
