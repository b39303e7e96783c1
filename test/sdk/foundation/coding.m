// Keyed coders report failures as errors, and refuse nesting that would overflow the stack.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

@interface Link : NSObject <NSSecureCoding>
@property Link *next;
@property BOOL isBad;
@end

@implementation Link
+ (BOOL)supportsSecureCoding {
  return YES;
}
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:_next forKey:@"next"];
  [coder encodeBool:_isBad forKey:@"bad"];
}
- (instancetype)initWithCoder:(NSCoder *)coder {
  if ([coder decodeBoolForKey:@"bad"]) {
    [coder failWithError:[NSError errorWithDomain:@"links" code:7 userInfo:nil]];
    return nil;
  }
  _next = [coder decodeObjectOfClass:[Link class] forKey:@"next"];
  return self;
}
@end

// The array keeps the links, so that none frees the next recursively.
static NSArray<Link *> *chain(NSUInteger length) {
  NSMutableArray<Link *> *links = [NSMutableArray array];
  for (NSUInteger i = 0; i < length; ++i) {
    Link *link = [Link new];
    links.lastObject.next = link;
    [links addObject:link];
  }
  return links;
}

int main(void) {
  @autoreleasepool {
    NSArray<Link *> *bad = chain(2);
    bad[1].isBad = YES;
    NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initRequiringSecureCoding:YES];
    [archiver encodeObject:@[ @"a", @"b" ] forKey:NSKeyedArchiveRootObjectKey];
    [archiver encodeObject:@{@"k" : @1} forKey:@"table"];
    [archiver encodeObject:bad[0] forKey:@"bad"];
    [archiver encodeInteger:5 forKey:@"five"];
    NSData *data = archiver.encodedData;

    NSError *error;
    NSKeyedUnarchiver *reader = [[NSKeyedUnarchiver alloc] initForReadingFromData:data
                                                                            error:&error];
    print(@"%@ %@ %@", joined([reader decodeArrayOfObjectsOfClass:[NSString class] forKey:@"root"]),
          [reader decodeDictionaryWithKeysOfClass:[NSString class]
                                   objectsOfClass:[NSNumber class]
                                           forKey:@"table"][@"k"],
          [reader decodePropertyListForKey:@"table"][@"k"]);
    // CHECK: a b 1 1
    id object = [reader decodeTopLevelObjectOfClass:[Link class] forKey:@"bad" error:&error];
    print(@"%@ %@ %ld", object, error.domain,
          [reader decodeIntegerForKey:@"five"]); // CHECK: (null) links 5
    object = [reader decodeArrayOfObjectsOfClass:[NSNumber class] forKey:@"root"];
    print(@"%@ %ld %ld", object, reader.error.code,
          [reader decodeIntegerForKey:@"five"]); // CHECK: (null) 4864 0

    reader = [[NSKeyedUnarchiver alloc] initForReadingFromData:data error:NULL];
    reader.decodingFailurePolicy = NSDecodingFailurePolicyRaiseException;
    print(@"%@", raisedBy(^{
            [reader decodeObjectOfClass:[NSDate class] forKey:@"root"];
          }));
    // CHECK: NSInvalidUnarchiveOperationException
    for (NSString *text in @[ @"", @"text", @"{ a = b; }" ]) {
      error = nil;
      object = [[NSKeyedUnarchiver alloc]
          initForReadingFromData:[text dataUsingEncoding:NSUTF8StringEncoding]
                           error:&error];
      print(@"%@ %ld", object, error.code); // CHECK-COUNT-3: (null) 4864
    }
    print(@"%@", joined([NSKeyedUnarchiver unarchiveTopLevelObjectWithData:data
                                                                     error:NULL])); // CHECK: a b

    for (NSData *garbage in @[
           [NSData dataWithBytes:"\0\1\2\3\4\5\6\7" length:8],
           [NSData dataWithBytes:"bplist00" length:8], [NSData dataWithBytes:"{" length:1]
         ]) {
      object = [NSPropertyListSerialization propertyListWithData:garbage
                                                         options:0
                                                          format:NULL
                                                           error:&error];
      print(@"%@ %ld", object, error.code); // CHECK-COUNT-3: (null) 3840
    }

    NSError *wide = [NSError errorWithDomain:@"wide" code:1L << 40 userInfo:@{@"k" : @"v"}];
    print(@"%ld %d %d", [wide.copy code],
          [wide isEqual:[NSKeyedUnarchiver
                            unarchiveObjectWithData:[NSKeyedArchiver
                                                        archivedDataWithRootObject:wide]]],
          [wide isEqual:[NSUnarchiver
                            unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:wide]]]);
    // CHECK: 1099511627776 1 1

    NSArray<Link *> *links = chain(2000);
    data = [NSKeyedArchiver archivedDataWithRootObject:links[0]
                                 requiringSecureCoding:YES
                                                 error:NULL];
    print(@"%d", [NSKeyedUnarchiver unarchivedObjectOfClass:[Link class]
                                                   fromData:data
                                                      error:NULL] != nil); // CHECK: 1
    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    NSThread *small = [[NSThread alloc] initWithBlock:^{
      @autoreleasepool {
        NSError *reading, *writing;
        [NSKeyedUnarchiver unarchivedObjectOfClass:[Link class] fromData:data error:&reading];
        [NSKeyedArchiver archivedDataWithRootObject:links[0]
                              requiringSecureCoding:YES
                                              error:&writing];
        print(@"%ld %ld", reading.code, writing.code); // CHECK: 4864 4866
      }
      dispatch_semaphore_signal(done);
    }];
    small.stackSize = 256 * 1024;
    [small start];
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
  }
}
