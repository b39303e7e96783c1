// Small methods of small values.
#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSUUID.h>
#import <Foundation/NSValue.h>

@implementation NSValue (HeraldSizes)

- (void)getValue:(void *)value size:(NSUInteger)size {
  NSUInteger actual;
  NSGetSizeAndAlignment(self.objCType, &actual, NULL);
  if (size != actual)
    [NSException raise:NSInvalidArgumentException
                format:@"Cannot get a value of type %s, which has %lu bytes, into %lu bytes",
                       self.objCType, actual, size];
  [self getValue:value];
}

@end

@implementation NSData (HeraldRanges)

- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block {
  BOOL stop = NO;
  if (self.length)
    block(self.bytes, NSMakeRange(0, self.length), &stop);
}

- (instancetype)initWithBase64Encoding:(NSString *)text {
  return [self initWithBase64EncodedString:text
                                   options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

- (NSString *)base64Encoding {
  return [self base64EncodedStringWithOptions:0];
}

@end

@implementation NSUUID (HeraldOrder)

- (NSComparisonResult)compare:(NSUUID *)other {
  return [self.UUIDString compare:other.UUIDString];
}

@end

@implementation NSNotification (HeraldMaking)

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo {
  return [NSNotification notificationWithName:name object:object userInfo:userInfo];
}

@end
