// Code may rely on the way in which a Mac declares Foundation, from Objective-C and Objective-C++.
// RUN: %build_with_foundation && %run %t | %check
// RUN: %foundation_cc -fsyntax-only -x objective-c++ %s
// RUN: %foundation_cc -fsyntax-only -fno-objc-arc %s
// RUN: not %foundation_cc -fsyntax-only -DMISUSE %s 2>&1 | FileCheck --check-prefix=MISUSE %s

#import <Foundation/Foundation.h>

NS_HEADER_AUDIT_BEGIN(nullability, sendability)

FOUNDATION_EXTERN NSErrorDomain const ShopErrorDomain NS_SWIFT_NAME(Shop.errorDomain);
typedef NS_ERROR_ENUM(ShopErrorDomain, ShopError){ShopErrorClosed = 3};
typedef NSString *ShopKey NS_TYPED_EXTENSIBLE_ENUM;

NS_SWIFT_SENDABLE
@interface Job : NSOperation
- (void)cancel NS_UNAVAILABLE;
- (void)each:(void(NS_NOESCAPE ^)(NSErrorUserInfoKey))body NS_REQUIRES_SUPER NS_REFINED_FOR_SWIFT;
@end

@implementation Job
@synthesize executing = _executing;
- (void)each:(void(NS_NOESCAPE ^)(NSErrorUserInfoKey))body {
  _executing = YES;
}
@end

// Base's own class has variables with these names.
@interface Formatter : NSDateFormatter {
  int _dateFormat;
}
@end

// A redeclared property is still the superclass's.
@interface ShopFailure : NSError
@property(readonly) NSInteger code;
@end

@implementation ShopFailure
@dynamic code;
@end

NS_HEADER_AUDIT_END(nullability, sendability)

int main(void) {
  @autoreleasepool {
    printf("%lu\n", [NSData dataWithBytes:"abc" length:3].length); // CHECK: 3
    printf("%d\n", NSCharacterSet.newlineCharacterSet.invertedSet != nil); // CHECK: 1
    printf(
        "%ld\n",
        [ShopFailure errorWithDomain:@"shop" code:ShopErrorClosed userInfo:nil].code); // CHECK: 3

    Job *job = [Job new];
    [job each:^(NSString *key){
    }];
    printf("%d %d\n", job.executing, job.isExecuting); // CHECK: 1 1

    [@{
      @"key" : @1
    } enumerateKeysAndObjectsUsingBlock:^(NSString *key, NSNumber *value, BOOL *_) {
      printf("%s %d\n", key.UTF8String, value.intValue); // CHECK: key 1
    }];

    int calls = 0;
    int least = MIN(++calls, MAX(5, 6));
    printf("%d %d\n", least, calls); // CHECK: 1 1
    printf("%lu\n", @(NSMakeRange(2, NSUIntegerMax)).rangeValue.location); // CHECK: 2

    [(NSException *)nil raise];
    // Without a mark on -bytes, ARC would free the data here and now.
    __block BOOL freed = NO;
    const void *bytes = [[NSData alloc] initWithBytesNoCopy:(void *)"text"
                                                     length:5
                                                deallocator:^(void *_, NSUInteger length) {
                                                  freed = YES;
                                                }]
                            .bytes;
    printf("%s %d\n", (const char *)bytes, freed); // CHECK: text 0

#ifdef MISUSE
    [job cancel]; // MISUSE: error: 'cancel' is unavailable
#endif
  }
}
