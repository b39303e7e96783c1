// JSON is read from and written to UTF-8 directly, where Base went through UTF-16 and a message for
// each token. Base also read 64-bit integers as doubles, wrote text that is not JSON for an
// infinity or a foreign object, and overflowed the stack on deep nesting.
// REPLACES: NSJSONSerialization.m
#import "json.h"

static locale_t plainLocale;

locale_t HeraldJsonLocale(void) { return plainLocale; }

// Returns the result, and leaves an error if there is none.
static id reported(id result, NSString *fault, NSInteger code, NSError **error) {
  if (error && result) {
    *error = nil;
  } else if (error) {
    NSDictionary *details =
        [NSDictionary dictionaryWithObjectsAndKeys:fault, NSLocalizedDescriptionKey, fault,
                                                   NSLocalizedFailureReasonErrorKey, fault,
                                                   @"NSDebugDescription", nil];
    *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
  }
  return result;
}

// JSON starts with a byte order mark or with ASCII, so its first bytes tell the encoding.
static NSStringEncoding encodingOf(NSData *data) {
  uint8_t start[4] = {1, 1, 1, 1};
  [data getBytes:start length:MIN(data.length, sizeof start)];
  if (start[0] == 0 && start[1] == 0)
    return NSUTF32BigEndianStringEncoding;
  if (start[0] == 0 || start[0] == 0xfe)
    return NSUTF16BigEndianStringEncoding;
  if (start[1] != 0 && start[1] != 0xfe)
    return NSUTF8StringEncoding;
  return start[2] == 0 && start[3] == 0 ? NSUTF32LittleEndianStringEncoding
                                        : NSUTF16LittleEndianStringEncoding;
}

@implementation NSJSONSerialization

+ (void)initialize {
  if (!plainLocale)
    plainLocale = newlocale(LC_ALL_MASK, "C", NULL);
}

+ (id)JSONObjectWithData:(NSData *)data
                 options:(NSJSONReadingOptions)options
                   error:(NSError **)error {
  NSStringEncoding encoding = encodingOf(data);
  if (encoding != NSUTF8StringEncoding)
    data = [[[[NSString alloc] initWithData:data encoding:encoding] autorelease]
        dataUsingEncoding:NSUTF8StringEncoding];
  NSString *fault = @"The JSON data is empty, or is not Unicode text.";
  id object = data.length ? HeraldReadJson(data.bytes, data.length, options, &fault) : nil;
  return reported(object, fault, NSPropertyListReadCorruptError, error);
}

+ (id)JSONObjectWithStream:(NSInputStream *)stream
                   options:(NSJSONReadingOptions)options
                     error:(NSError **)error {
  if (stream.streamStatus == NSStreamStatusNotOpen)
    [stream open];
  NSMutableData *data = [NSMutableData data];
  uint8_t buffer[4096];
  NSInteger count;
  while ((count = [stream read:buffer maxLength:sizeof buffer]) > 0)
    [data appendBytes:buffer length:count];
  if (count == 0)
    return [self JSONObjectWithData:data options:options error:error];
  reported(nil, @"The stream of JSON could not be read.", NSPropertyListReadStreamError, error);
  if (error && stream.streamError)
    *error = stream.streamError;
  return nil;
}

+ (BOOL)isValidJSONObject:(id)object {
  @autoreleasepool {
    return [self dataWithJSONObject:object options:0 error:NULL] != nil;
  }
}

+ (NSData *)dataWithJSONObject:(id)object
                       options:(NSJSONWritingOptions)options
                         error:(NSError **)error {
  NSString *fault = nil;
  NSData *data = HeraldWriteJson(object, options, &fault);
  return reported(data, fault, NSPropertyListWriteStreamError, error);
}

+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error {
  NSData *data = [self dataWithJSONObject:object options:options error:error];
  for (NSInteger done = 0, count; done < data.length; done += count) {
    count = [stream write:(const uint8_t *)data.bytes + done maxLength:data.length - done];
    if (count > 0)
      continue;
    reported(nil, @"The stream took only part of the JSON.", NSPropertyListWriteStreamError, error);
    if (error && stream.streamError)
      *error = stream.streamError;
    return 0;
  }
  return data.length;
}

@end
