// CFHTTPMessage, with its parser and its writer. A header's bytes are Latin-1.

#import "bridge.h"
#import <CFNetwork/CFNetwork.h>

STRING_CONSTANT(kCFErrorDomainCFNetwork, "kCFErrorDomainCFNetwork");
STRING_CONSTANT(kCFHTTPVersion1_0, "HTTP/1.0");
STRING_CONSTANT(kCFHTTPVersion1_1, "HTTP/1.1");

@interface HeraldHTTPMessage : NSObject {
@public
  BOOL _isRequest, _isComplete, _isMalformed;
  NSString *_version, *_method, *_target, *_reason;
  NSURL *_url;
  NSInteger _status;
  // The fields' names in order, and their values by the name in lower case.
  NSMutableArray<NSString *> *_names;
  NSMutableDictionary<NSString *, NSString *> *_values;
  // While parsing, the line that has not ended yet, and the field of the line before it.
  NSMutableData *_line;
  NSString *_lastName;
  NSMutableData *_body;
}
@end

@implementation HeraldHTTPMessage

- (instancetype)init {
  self = [super init];
  _names = [NSMutableArray new];
  _values = [NSMutableDictionary new];
  _line = [NSMutableData new];
  return self;
}

- (void)dealloc {
  id owned[] = {_version, _method, _target, _reason,   _url,
                _names,   _values, _line,   _lastName, _body};
  for (size_t i = 0; i < sizeof owned / sizeof *owned; i++)
    [owned[i] release];
  [super dealloc];
}

- (void)setField:(NSString *)name to:(NSString *)value {
  NSString *key = name.lowercaseString;
  if (value && !_values[key])
    [_names addObject:[[name copy] autorelease]];
  for (NSUInteger i = _names.count; !value && i-- > 0;)
    if ([_names[i].lowercaseString isEqualToString:key])
      [_names removeObjectAtIndex:i];
  if (value)
    _values[key] = [[value copy] autorelease];
  else
    [_values removeObjectForKey:key];
}

- (BOOL)parseFirstLine:(NSString *)line {
  NSArray<NSString *> *words = [line componentsSeparatedByString:@" "];
  if (_isRequest ? words.count != 3 : words.count < 2)
    return NO;
  NSString *version = _isRequest ? words[2] : words[0];
  if (![version hasPrefix:@"HTTP/"] || (!_isRequest && words[1].integerValue < 100))
    return NO;
  _version = [version retain];
  if (_isRequest) {
    _method = [words[0] retain];
    _target = [words[1] retain];
  } else {
    _status = words[1].integerValue;
    NSArray *rest = [words subarrayWithRange:NSMakeRange(2, words.count - 2)];
    _reason = [[rest componentsJoinedByString:@" "] retain];
  }
  return YES;
}

- (BOOL)parseField:(NSString *)line {
  NSCharacterSet *blanks = [NSCharacterSet characterSetWithCharactersInString:@" \t"];
  NSString *separator = @" ", *value = line;
  // A line that starts with a blank continues the one before. A repeated field extends the first.
  if (![blanks characterIsMember:[line characterAtIndex:0]]) {
    NSUInteger colon = [line rangeOfString:@":" options:NSLiteralSearch].location;
    if (colon == NSNotFound || colon == 0)
      return NO;
    [_lastName release];
    _lastName = [[line substringToIndex:colon] retain];
    separator = @", ";
    value = [line substringFromIndex:colon + 1];
  }
  if (!_lastName)
    return NO;
  value = [value stringByTrimmingCharactersInSet:blanks];
  NSString *earlier = _values[_lastName.lowercaseString];
  [self setField:_lastName
              to:earlier ? [@[ earlier, value ] componentsJoinedByString:separator] : value];
  return YES;
}

- (BOOL)parseLine {
  const char *bytes = _line.bytes;
  NSUInteger length = _line.length - 1;
  length -= length > 0 && bytes[length - 1] == '\r';
  NSString *line = [[[NSString alloc] initWithBytes:bytes
                                             length:length
                                           encoding:NSISOLatin1StringEncoding] autorelease];
  _line.length = 0;
  if (length == 0) {
    _isComplete = _version != nil;
    return YES;
  }
  return _version ? [self parseField:line] : [self parseFirstLine:line];
}

- (BOOL)appendBytes:(const UInt8 *)bytes count:(size_t)count {
  while (count > 0 && !_isComplete && !_isMalformed) {
    const UInt8 *newline = memchr(bytes, '\n', count);
    size_t taken = newline ? newline - bytes + 1 : count;
    [_line appendBytes:bytes length:taken];
    bytes += taken;
    count -= taken;
    _isMalformed = newline && ![self parseLine];
  }
  if (_isComplete) {
    _body = _body ?: [NSMutableData new];
    [_body appendBytes:bytes length:count];
  }
  return !_isMalformed;
}

- (NSURL *)url {
  if (_url || !_target)
    return _url;
  NSString *host = _values[@"host"];
  NSURL *base = host ? [NSURL URLWithString:[NSString stringWithFormat:@"http://%@/", host]] : nil;
  return [NSURL URLWithString:_target relativeToURL:base];
}

- (NSString *)firstLine {
  if (!_version)
    return nil;
  return _isRequest ? [NSString stringWithFormat:@"%@ %@ %@", _method, _target, _version]
                    : [NSString stringWithFormat:@"%@ %ld %@", _version, _status, _reason];
}

- (NSData *)serialized {
  if (!_version)
    return nil;
  NSMutableArray *lines = [NSMutableArray arrayWithObject:[self firstLine]];
  for (NSString *name in _names)
    [lines addObject:[NSString stringWithFormat:@"%@: %@", name, _values[name.lowercaseString]]];
  NSMutableData *data = [NSMutableData data];
  for (NSString *line in lines) {
    // A line break in a value must not start another field.
    NSString *flat = [[line stringByReplacingOccurrencesOfString:@"\r" withString:@" "]
        stringByReplacingOccurrencesOfString:@"\n"
                                  withString:@" "];
    [data appendData:[flat dataUsingEncoding:NSISOLatin1StringEncoding]
                         ?: [flat dataUsingEncoding:NSUTF8StringEncoding]];
    [data appendBytes:"\r\n" length:2];
  }
  [data appendBytes:"\r\n" length:2];
  if (_body)
    [data appendData:_body];
  return data;
}

- (NSDictionary *)allFields {
  NSMutableDictionary *fields = [NSMutableDictionary dictionary];
  for (NSString *name in _names)
    fields[name] = _values[name.lowercaseString];
  return fields;
}

@end

static HeraldHTTPMessage *object(CFHTTPMessageRef message) { return (HeraldHTTPMessage *)message; }

static NSString *usualReason(NSInteger status) {
  NSDictionary *reasons = @{
    @100 : @"Continue",
    @101 : @"Switching Protocols",
    @200 : @"OK",
    @201 : @"Created",
    @202 : @"Accepted",
    @204 : @"No Content",
    @206 : @"Partial Content",
    @207 : @"Multi-Status",
    @301 : @"Moved Permanently",
    @302 : @"Found",
    @303 : @"See Other",
    @304 : @"Not Modified",
    @307 : @"Temporary Redirect",
    @308 : @"Permanent Redirect",
    @400 : @"Bad Request",
    @401 : @"Unauthorized",
    @403 : @"Forbidden",
    @404 : @"Not Found",
    @405 : @"Method Not Allowed",
    @406 : @"Not Acceptable",
    @408 : @"Request Timeout",
    @409 : @"Conflict",
    @410 : @"Gone",
    @411 : @"Length Required",
    @412 : @"Precondition Failed",
    @413 : @"Request Entity Too Large",
    @415 : @"Unsupported Media Type",
    @416 : @"Requested Range Not Satisfiable",
    @417 : @"Expectation Failed",
    @426 : @"Upgrade Required",
    @429 : @"Too Many Requests",
    @500 : @"Internal Server Error",
    @501 : @"Not Implemented",
    @502 : @"Bad Gateway",
    @503 : @"Service Unavailable",
    @504 : @"Gateway Timeout",
    @505 : @"HTTP Version Not Supported",
  };
  return reasons[@(status)] ?: @"";
}

// The path and query, which are all of a URL that a request's first line holds.
static NSString *targetOf(NSURL *url) {
  NSString *text = [url.absoluteString componentsSeparatedByString:@"#"][0];
  NSRange authority = [text rangeOfString:@"^[A-Za-z][-+.A-Za-z0-9]*://[^/?]*"
                                  options:NSRegularExpressionSearch];
  if (authority.location == NSNotFound)
    return text;
  text = [text substringFromIndex:authority.length];
  return [text hasPrefix:@"/"] ? text : [@"/" stringByAppendingString:text];
}

CFHTTPMessageRef CFHTTPMessageCreateEmpty(CFAllocatorRef allocator, Boolean isRequest) {
  HeraldHTTPMessage *message = [HeraldHTTPMessage new];
  message->_isRequest = isRequest;
  return (CFHTTPMessageRef)message;
}

static HeraldHTTPMessage *newCompleteMessage(Boolean isRequest, CFStringRef version) {
  HeraldHTTPMessage *message = object(CFHTTPMessageCreateEmpty(NULL, isRequest));
  message->_isComplete = YES;
  message->_version = [(NSString *)version copy];
  return message;
}

CFHTTPMessageRef CFHTTPMessageCreateRequest(CFAllocatorRef allocator, CFStringRef method,
                                            CFURLRef url, CFStringRef version) {
  HeraldHTTPMessage *message = newCompleteMessage(true, version);
  message->_method = [(NSString *)method copy];
  message->_url = [(NSURL *)url retain];
  message->_target = OWNED(targetOf((NSURL *)url));
  return (CFHTTPMessageRef)message;
}

CFHTTPMessageRef CFHTTPMessageCreateResponse(CFAllocatorRef allocator, CFIndex status,
                                             CFStringRef description, CFStringRef version) {
  HeraldHTTPMessage *message = newCompleteMessage(false, version);
  message->_status = status;
  message->_reason = POOLED([(NSString *)description ?: usualReason(status) copy]);
  return (CFHTTPMessageRef)message;
}

Boolean CFHTTPMessageAppendBytes(CFHTTPMessageRef message, const UInt8 *bytes, CFIndex count) {
  return count >= 0 && POOLED([object(message) appendBytes:bytes count:count]);
}

Boolean CFHTTPMessageIsHeaderComplete(CFHTTPMessageRef message) {
  return object(message)->_isComplete;
}

CFDataRef CFHTTPMessageCopySerializedMessage(CFHTTPMessageRef message) {
  return OWNED([object(message) serialized]);
}

Boolean CFHTTPMessageIsRequest(CFHTTPMessageRef message) { return object(message)->_isRequest; }

CFStringRef CFHTTPMessageCopyVersion(CFHTTPMessageRef message) {
  return OWNED(object(message)->_version);
}

CFStringRef CFHTTPMessageCopyRequestMethod(CFHTTPMessageRef message) {
  return OWNED(object(message)->_method);
}

CFURLRef CFHTTPMessageCopyRequestURL(CFHTTPMessageRef message) {
  return OWNED([object(message) url]);
}

CFIndex CFHTTPMessageGetResponseStatusCode(CFHTTPMessageRef message) {
  return object(message)->_status;
}

CFStringRef CFHTTPMessageCopyResponseStatusLine(CFHTTPMessageRef message) {
  return object(message)->_isRequest ? NULL : OWNED([object(message) firstLine]);
}

CFStringRef CFHTTPMessageCopyHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name) {
  return OWNED(object(message)->_values[((NSString *)name).lowercaseString]);
}

void CFHTTPMessageSetHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name,
                                      CFStringRef value) {
  IN_POOL([object(message) setField:(NSString *)name to:(NSString *)value]);
}

CFDictionaryRef CFHTTPMessageCopyAllHeaderFields(CFHTTPMessageRef message) {
  return OWNED([object(message) allFields]);
}

CFDataRef CFHTTPMessageCopyBody(CFHTTPMessageRef message) {
  return (CFDataRef)[object(message)->_body copy];
}

void CFHTTPMessageSetBody(CFHTTPMessageRef message, CFDataRef body) {
  [object(message)->_body release];
  object(message)->_body = [(NSData *)body mutableCopy];
}
