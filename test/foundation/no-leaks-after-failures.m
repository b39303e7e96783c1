// Foundation leaks nothing when coding or an observer fails. A failure that becomes an NSError
// passes no exception through -initWithCoder:, so ARC's default code leaks nothing either.
// RUN: %build_with_foundation -fobjc-arc-exceptions
// RUN: OBJC_DEBUG_ZOMBIES=YES OBJC_DEBUG_LEAKS=FATAL %run %t raise | FileCheck %s --check-prefixes=CHECK,RAISE
// RUN: %build_with_foundation && OBJC_DEBUG_ZOMBIES=YES OBJC_DEBUG_LEAKS=FATAL %run %t | FileCheck %s

#import <Foundation/Foundation.h>

static enum { kSound, kRaiseInEncoding, kRaiseInDecoding, kFailWithError } fault;
static int exceptions, errors, liveBoxes;

@interface NSCoder (Failures)
- (void)failWithError:(NSError *)error;
@end

@interface Box : NSObject <NSSecureCoding>
@property id contents;
@end

@implementation Box
+ (BOOL)supportsSecureCoding {
  return YES;
}
+ (id)allocWithZone:(NSZone *)zone {
  ++liveBoxes;
  return [super allocWithZone:zone];
}
- (void)dealloc {
  --liveBoxes;
}
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:_contents forKey:@"contents"];
  if (fault == kRaiseInEncoding)
    [NSException raise:@"Encoding" format:@"no"];
}
- (id)initWithCoder:(NSCoder *)coder {
  self = [super init];
  _contents = [coder decodeObjectOfClass:NSString.class forKey:@"contents"];
  if (fault == kRaiseInDecoding)
    [NSException raise:@"Decoding" format:@"no"];
  if (fault == kFailWithError) {
    [coder failWithError:[NSError errorWithDomain:@"Box" code:7 userInfo:nil]];
    return nil;
  }
  return self;
}
- (void)notice:(NSNotification *)notification {
  [NSException raise:@"Observing" format:@"no"];
}
@end

static void attempt(void (^block)(void)) {
  @try {
    block();
  } @catch (NSException *exception) {
    ++exceptions;
  }
}

static void failWith(id root, BOOL raises) {
  fault = kSound;
  NSData *data = [NSKeyedArchiver archivedDataWithRootObject:root];
  NSSet *classes = [NSSet setWithObjects:Box.class, NSArray.class, NSDictionary.class, NSSet.class,
                                         NSOrderedSet.class, nil];
  // A box holds an array, where it allows only a string.
  NSError *error;
  errors += ![NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:data error:&error] &&
            error.code == NSCoderReadCorruptError;
  if (!raises)
    return;
  fault = kRaiseInEncoding;
  attempt(^{
    [NSKeyedArchiver archivedDataWithRootObject:root];
  });
  fault = kRaiseInDecoding;
  attempt(^{
    [NSKeyedUnarchiver unarchiveObjectWithData:data];
  });
}

static void failInEveryWay(BOOL raises) {
  Box *box = [Box new];
  NSData *sound = [NSKeyedArchiver archivedDataWithRootObject:box];
  box.contents = @[ @1 ];
  for (id inner in @[
         box, @[ box ], @{@"key" : box}, [NSSet setWithObject:box],
         [NSOrderedSet orderedSetWithObject:box]
       ]) {
    failWith(inner, raises);
    failWith([@{
               @"outer" : inner == box ? [@[ box ] mutableCopy] : [inner mutableCopy]
             } mutableCopy],
             raises);
  }

  fault = kFailWithError;
  NSError *error;
  [NSKeyedUnarchiver unarchivedObjectOfClass:Box.class fromData:sound error:&error];
  printf("%s %ld\n", error.domain.UTF8String, (long)error.code); // CHECK: Box 7

  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  [center addObserver:box selector:@selector(notice:) name:@"Name" object:nil];
  // Under GNUstep's ABI the center logs the exception.
  if (raises) {
    @try {
      [center postNotificationName:@"Name" object:box];
    } @catch (NSException *exception) {
    }
  }
  [center removeObserver:box];
}

int main(int argc, char **argv) {
  @autoreleasepool {
    failInEveryWay(argc > 1);
  }
  printf("%d errors, %d boxes\n", errors, liveBoxes); // CHECK: 10 errors, 0 boxes
  printf("%d exceptions\n", exceptions); // RAISE: 20 exceptions
}
