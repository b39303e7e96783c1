// Data that is no property list gives an error. Base's readers of the binary formats raised.
// EXTENDS: NSPropertyList.m
// WRAPS: +[NSPropertyListSerialization propertyListWithData:options:format:error:]
#import "common/coding/secure-coding.h"

#import <Foundation/FoundationErrors.h>

@interface NSPropertyListSerialization (HeraldWrappedReading)
+ (id)base_propertyListWithData:(NSData *)data
                        options:(NSPropertyListReadOptions)options
                         format:(NSPropertyListFormat *)format
                          error:(NSError **)error;
@end

@implementation NSPropertyListSerialization (HeraldErrors)

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(out NSError **)error {
  NSError *cause = nil, **place = &cause;
  id list = HeraldResultOrError(place, NSPropertyListReadCorruptError, ^{
    return [self base_propertyListWithData:data options:options format:format error:place];
  });
  if (!list && error) {
    NSString *reason = cause.localizedDescription ?: @"the data is not a property list";
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:NSPropertyListReadCorruptError
                             userInfo:@{NSLocalizedDescriptionKey : reason}];
  }
  return list;
}

@end
