// An unarchiver may keep its first failure as an error and give nil from then on, as on a Mac.
// EXTENDS: NSKeyedUnarchiver.m
// WRAPS: -[NSKeyedUnarchiver decodeObjectForKey:] -[NSKeyedUnarchiver decodeObject]
// WRAPS: -[NSKeyedUnarchiver decodeBoolForKey:] -[NSKeyedUnarchiver decodeDoubleForKey:]
// WRAPS: -[NSKeyedUnarchiver decodeInt64ForKey:]
#import "secure-coding.h"

#import <Foundation/FoundationErrors.h>

@interface NSKeyedUnarchiver (HeraldWrappedDecoding)
- (id)base_decodeObjectForKey:(NSString *)key;
- (id)base_decodeObject;
- (BOOL)base_decodeBoolForKey:(NSString *)key;
- (double)base_decodeDoubleForKey:(NSString *)key;
- (int64_t)base_decodeInt64ForKey:(NSString *)key;
@end

static char policyKey, errorKey;

@implementation NSCoder (HeraldFailures)

- (NSSet *)allowedClasses {
  return nil;
}

- (NSInteger)decodingFailurePolicy {
  return [objc_getAssociatedObject(self, &policyKey) integerValue];
}

- (NSError *)error {
  return objc_getAssociatedObject(self, &errorKey);
}

- (void)failWithError:(NSError *)error {
  if (self.decodingFailurePolicy == kHeraldRaiseException)
    [[NSException exceptionWithName:NSInvalidUnarchiveOperationException
                             reason:error.localizedDescription
                           userInfo:@{NSUnderlyingErrorKey : error}] raise];
  if (!self.error)
    objc_setAssociatedObject(self, &errorKey, error, OBJC_ASSOCIATION_RETAIN);
}

// The error is handed over, and decoding may go on with another key.
- (id)herald_topLevel:(id (^)(void))decode error:(NSError **)error {
  id object = HeraldResultOrError(error, NSCoderReadCorruptError, decode);
  if (self.error && error)
    *error = self.error;
  objc_setAssociatedObject(self, &errorKey, nil, OBJC_ASSOCIATION_RETAIN);
  return object;
}

- (id)decodeTopLevelObjectAndReturnError:(NSError **)error {
  return [self
      herald_topLevel:^{
        return [self decodeObject];
      }
                error:error];
}

- (id)decodeTopLevelObjectForKey:(NSString *)key error:(NSError **)error {
  return [self
      herald_topLevel:^{
        return [self decodeObjectForKey:key];
      }
                error:error];
}

- (id)decodeTopLevelObjectOfClasses:(NSSet *)classes
                             forKey:(NSString *)key
                              error:(NSError **)error {
  return [self
      herald_topLevel:^{
        return [self decodeObjectOfClasses:classes forKey:key];
      }
                error:error];
}

- (id)decodeTopLevelObjectOfClass:(Class)cls forKey:(NSString *)key error:(NSError **)error {
  return [self decodeTopLevelObjectOfClasses:[NSSet setWithObject:cls] forKey:key error:error];
}

@end

// Returns the expression, or zero if the unarchiver has failed before or fails now.
#define RETURN_UNLESS_FAILED(expression)                                                           \
  if (self.decodingFailurePolicy == kHeraldRaiseException)                                         \
    return expression;                                                                             \
  @try {                                                                                           \
    __typeof__(expression) result = self.error ? 0 : expression;                                   \
    return self.error ? 0 : result;                                                                \
  } @catch (NSException * exception) {                                                             \
    [self failWithError:HeraldErrorFor(exception, NSCoderReadCorruptError)];                       \
    return 0;                                                                                      \
  }

@implementation NSKeyedUnarchiver (HeraldFailures)

- (void)setDecodingFailurePolicy:(NSInteger)policy {
  objc_setAssociatedObject(self, &policyKey, @(policy), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

- (id)initForReadingFromData:(NSData *)data error:(NSError **)error {
  self = HeraldResultOrError(error, NSCoderReadCorruptError, ^{
    NSKeyedUnarchiver *unarchiver = [self initForReadingWithData:data];
    if (unarchiver && unarchiver->_objects && unarchiver->_keyMap)
      return unarchiver;
    [unarchiver release];
    HeraldRefuseArchive(@"it is not a keyed archive");
    return (NSKeyedUnarchiver *)nil;
  });
  self.requiresSecureCoding = YES;
  self.decodingFailurePolicy = kHeraldSetErrorAndReturn;
  return self;
}

+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error {
  NSKeyedUnarchiver *unarchiver = [[[self alloc] initForReadingFromData:data
                                                                  error:error] autorelease];
  unarchiver.requiresSecureCoding = NO;
  return [unarchiver decodeTopLevelObjectForKey:@"root" error:error];
}

- (id)herald_unlessFailed:(id (^)(void))decode {
  RETURN_UNLESS_FAILED(decode());
}

- (id)decodeObjectForKey:(NSString *)key {
  RETURN_UNLESS_FAILED([self base_decodeObjectForKey:key]);
}

- (id)decodeObject {
  RETURN_UNLESS_FAILED([self base_decodeObject]);
}

- (BOOL)decodeBoolForKey:(NSString *)key {
  RETURN_UNLESS_FAILED([self base_decodeBoolForKey:key]);
}

- (double)decodeDoubleForKey:(NSString *)key {
  RETURN_UNLESS_FAILED([self base_decodeDoubleForKey:key]);
}

- (int64_t)decodeInt64ForKey:(NSString *)key {
  RETURN_UNLESS_FAILED([self base_decodeInt64ForKey:key]);
}

@end
