// Says which of Foundation's classes support secure coding. Base has none that does.
// EXTENDS: NSCoder.m
// REPLACES: -[NSCoder requiresSecureCoding] -[NSCoder decodeObjectOfClasses:forKey:]
#import "secure-coding.h"

#import <Foundation/Foundation.h>
#import <pthread.h>

#define HERALD_IMPLEMENT_SECURE_CODING(class)                                                      \
  @implementation class (NSSecureCoding)                                                           \
  +(BOOL)supportsSecureCoding {                                                                    \
    return YES;                                                                                    \
  }                                                                                                \
  @end

// The classes themselves have the protocol's other methods.
#pragma clang diagnostic ignored "-Wprotocol"
HERALD_SECURE_CLASSES(HERALD_IMPLEMENT_SECURE_CODING)

BOOL HeraldSupportsSecureCoding(Class cls) {
  return class_respondsToSelector(object_getClass(cls), @selector(supportsSecureCoding)) &&
         [(Class<NSSecureCoding>)cls supportsSecureCoding];
}

NSError *HeraldErrorFor(NSException *exception, NSInteger code) {
  NSDictionary *details = @{NSLocalizedDescriptionKey : exception.reason ?: exception.name};
  return exception.userInfo[NSUnderlyingErrorKey]
             ?: [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
}

BOOL HeraldStackIsLow(void) {
  // Raising an exception takes some tens of kilobytes.
  enum { kReserve = 128 * 1024 };
  static __thread char *bottom;
  static __thread size_t size;
  pthread_attr_t attributes;
  if (!bottom && pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, (void **)&bottom, &size);
    pthread_attr_destroy(&attributes);
  }
  return (size_t)((char *)__builtin_frame_address(0) - bottom) < MIN(kReserve, size / 2);
}

id HeraldResultOrError(NSError **error, NSInteger code, id (^work)(void)) {
  @try {
    return work();
  } @catch (NSException *exception) {
    if (error)
      *error = HeraldErrorFor(exception, code);
    return nil;
  }
}

// One -initWithCoder: must serve every coder, but Base raised for these.
@implementation NSCoder (HeraldSecureCoding)

- (BOOL)requiresSecureCoding {
  return NO;
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key {
  return [self decodeObjectForKey:key];
}

@end
