// Says which of Foundation's classes support secure coding. Base has none that does.
// EXTENDS: NSCoder.m
// REPLACES: -[NSCoder requiresSecureCoding] -[NSCoder decodeObjectOfClasses:forKey:]
#import "secure-coding.h"

#import <Foundation/Foundation.h>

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

id HeraldResultOrError(NSError **error, NSInteger code, id (^work)(void)) {
  @try {
    return work();
  } @catch (NSException *exception) {
    NSDictionary *details = @{NSLocalizedDescriptionKey : exception.reason ?: exception.name};
    if (error)
      *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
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
