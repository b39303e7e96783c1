// Small values and collections have the methods that a Mac gives them.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    NSRange range;
    NSValue *value = @(NSMakeRange(1, 2));
    [value getValue:&range size:sizeof range];
    print(@"%lu %@", range.length, raisedBy(^{
            [value getValue:&(char){0} size:1];
          }));
    // CHECK: 2 NSInvalidArgumentException

    NSIndexSet *indexes = [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(3, 6)];
    BOOL (^isEven)(NSUInteger, BOOL *) = ^BOOL(NSUInteger index, BOOL *stop) {
      return index % 2 == 0;
    };
    print(@"%lu %lu %lu", [indexes indexPassingTest:isEven],
          [indexes indexWithOptions:NSEnumerationReverse passingTest:isEven],
          [indexes indexesPassingTest:isEven].count);
    // CHECK: 4 8 3

    NSMutableDictionary<NSString *, NSNumber *> *ranks = [NSMutableDictionary
        dictionaryWithSharedKeySet:[NSDictionary sharedKeySetForKeys:@[ @"a" ]]];
    ranks[@"a"] = @2;
    ranks[@"bb"] = @1;
    __unsafe_unretained NSString *keys[2] = {};
    [ranks getObjects:NULL andKeys:keys count:1];
    print(@"%lu %d %d",
          [ranks keysSortedByValueUsingSelector:@selector(compare:)].firstObject.length,
          keys[0] != nil, keys[1] != nil);
    // CHECK: 2 1 0

    NSData *data = [[NSData alloc] initWithBase64Encoding:@"YW\nJj"];
    [data enumerateByteRangesUsingBlock:^(const void *bytes, NSRange range, BOOL *stop) {
      printf("%.*s %s\n", (int)range.length, (const char *)bytes,
             data.base64Encoding.UTF8String); // CHECK: abc YWJj
    }];
    const uuid_t low = {1}, high = {2};
    print(@"%ld", [[[NSUUID alloc] initWithUUIDBytes:low]
                      compare:[[NSUUID alloc] initWithUUIDBytes:high]]); // CHECK: -1
    print(@"%@", [[NSNotification alloc] initWithName:@"named" object:nil userInfo:nil]
                     .name); // CHECK: named
    print(@"%@", [[NSURLComponents componentsWithString:@"b?c=d"]
                     URLRelativeToURL:[NSURL URLWithString:@"file:///a/"]]
                     .absoluteString);
    // CHECK: file:///a/b?c=d
    NSDecimal none = NSDecimalNumber.notANumber.decimalValue,
              zero = NSDecimalNumber.zero.decimalValue;
    print(@"%d %d", !none._length && none._isNegative,
          !zero._length && zero._isNegative); // CHECK: 1 0

    [NSError setUserInfoValueProviderForDomain:@"shop"
                                      provider:^id(NSError *error, NSErrorUserInfoKey key) {
                                        return @{
                                          NSLocalizedFailureErrorKey : @"No sale.",
                                          NSLocalizedFailureReasonErrorKey : @"We are closed."
                                        }[key];
                                      }];
    NSError *cause = [NSError errorWithDomain:@"other"
                                         code:1
                                     userInfo:@{NSHelpAnchorErrorKey : @"help"}];
    NSError *error = [NSError errorWithDomain:@"shop"
                                         code:1
                                     userInfo:@{NSUnderlyingErrorKey : cause}];
    print(@"%@ %@", error.localizedDescription,
          error.underlyingErrors[0].helpAnchor); // CHECK: No sale. We are closed. help
  }
}
