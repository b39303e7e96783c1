// NSURLComponents, which follows RFC 3986. Each part is kept with its percent escapes, so that text
// comes back as it went in.

#import <Foundation/Foundation.h>

typedef enum { Scheme, User, Password, Host, Port, Path, Query, Fragment, PartCount } Part;

#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define UNRESERVED PLAIN "-._~!$'()*+,;"

// What each part may hold without an escape.
static const char *const allowed[PartCount] = {
    [Scheme] = PLAIN "+-.",        [User] = UNRESERVED "&=",
    [Password] = UNRESERVED "&=:", [Host] = UNRESERVED "&=",
    [Port] = "0123456789",         [Path] = UNRESERVED "&=:@/",
    [Query] = UNRESERVED "&=:@/?", [Fragment] = UNRESERVED "&=:@/?",
};
static const char allowedInItem[] = UNRESERVED ":@/?";

static BOOL isAddressInBrackets(NSString *host) {
  return [host hasPrefix:@"["] && [host hasSuffix:@"]"];
}

static const char *allowedIn(Part part, NSString *text) {
  return part == Host && isAddressInBrackets(text) ? UNRESERVED "&=:[]" : allowed[part];
}

static NSString *escape(NSString *text, const char *plain) {
  if (!text)
    return nil;
  NSData *data = [text dataUsingEncoding:NSUTF8StringEncoding];
  NSMutableString *escaped = [NSMutableString string];
  for (const uint8_t *byte = data.bytes, *end = byte + data.length; byte < end; byte++)
    [escaped appendFormat:*byte && strchr(plain, *byte) ? @"%c" : @"%%%02X", *byte];
  return [escaped copy];
}

static BOOL isValid(Part part, NSString *text) {
  const char *bytes = text.UTF8String ?: "", *plain = allowedIn(part, text);
  // Brackets are common in queries, and a Mac accepts them there.
  const char *tolerated = part == Query || part == Fragment ? "[]" : "";
  if (strlen(bytes) != text.length || (part == Scheme && text && !isalpha(bytes[0])))
    return NO;
  for (; *bytes; bytes++) {
    BOOL isEscape =
        *bytes == '%' && part != Scheme && part != Port && isxdigit(bytes[1]) && isxdigit(bytes[2]);
    if (!isEscape && !strchr(plain, *bytes) && !strchr(tolerated, *bytes))
      return NO;
  }
  return YES;
}

static NSRange find(NSString *text, NSString *mark, NSStringCompareOptions options) {
  return [text rangeOfString:mark options:options | NSLiteralSearch];
}

// Removes a mark and all after it from the text, and returns what was after it, or nil.
static NSString *cutOff(NSMutableString *text, NSString *mark, NSStringCompareOptions options) {
  NSUInteger index = find(text, mark, options).location;
  if (index == NSNotFound)
    return nil;
  NSString *rest = [[text substringFromIndex:index + 1] copy];
  [text deleteCharactersInRange:NSMakeRange(index, text.length - index)];
  return rest;
}

@implementation NSURLComponents {
  NSString *_parts[PartCount];
}

+ (instancetype)componentsWithString:(NSString *)string {
  return [[self alloc] initWithString:string];
}

+ (instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
  return [[self alloc] initWithURL:url resolvingAgainstBaseURL:resolves];
}

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithString:(NSString *)string {
  self = [self init];
  return string && [self parse:string] ? self : nil;
}

- (instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
  return [self initWithString:resolves ? url.absoluteString : url.relativeString];
}

- (BOOL)parse:(NSString *)string {
  NSString *parts[PartCount];
  NSMutableString *text = [string mutableCopy];
  parts[Fragment] = cutOff(text, @"#", 0);
  parts[Query] = cutOff(text, @"?", 0);
  if (find(text, @":", 0).location < find(text, @"/", 0).location) {
    NSString *rest = cutOff(text, @":", 0);
    parts[Scheme] = [text copy];
    [text setString:rest];
  }
  parts[Path] = [text copy];
  if ([text hasPrefix:@"//"]) {
    [text deleteCharactersInRange:NSMakeRange(0, 2)];
    NSString *path = cutOff(text, @"/", 0);
    parts[Path] = path ? [@"/" stringByAppendingString:path] : @"";
    NSString *server = cutOff(text, @"@", NSBackwardsSearch);
    if (server) {
      parts[Password] = cutOff(text, @":", 0);
      parts[User] = [text copy];
      [text setString:server];
    }
    parts[Port] = [text hasSuffix:@"]"] ? nil : cutOff(text, @":", NSBackwardsSearch);
    parts[Host] = [text copy];
  }
  for (Part part = 0; part < PartCount; part++)
    if (!isValid(part, parts[part]))
      return NO;
  for (Part part = 0; part < PartCount; part++)
    _parts[part] = parts[part];
  return YES;
}

// Returns nil if the path would be read as another part. Also finds where one part lies.
- (NSString *)composeFinding:(Part)wanted range:(NSRange *)range {
  static NSString *const before[PartCount] = {
      [Password] = @":", [Port] = @":", [Query] = @"?", [Fragment] = @"#"};
  BOOL hasLogin = _parts[User] || _parts[Password];
  BOOL hasAuthority = hasLogin || _parts[Host] || _parts[Port];
  NSString *path = self.percentEncodedPath;
  *range = NSMakeRange(NSNotFound, 0);
  if (hasAuthority ? path.length > 0 && ![path hasPrefix:@"/"] : [path hasPrefix:@"//"])
    return nil;
  NSMutableString *text = [NSMutableString string];
  for (Part part = 0; part < PartCount; part++) {
    if (part == User && hasAuthority)
      [text appendString:@"//"];
    if (part == Host && hasLogin)
      [text appendString:@"@"];
    NSString *value = part == Path ? path : _parts[part];
    if (!value)
      continue;
    [text appendString:before[part] ?: @""];
    if (part == wanted)
      *range = NSMakeRange(text.length, value.length);
    [text appendString:value];
    if (part == Scheme)
      [text appendString:@":"];
  }
  return [text copy];
}

- (NSString *)string {
  return [self composeFinding:Path range:&(NSRange){0, 0}];
}

- (void)setString:(NSString *)string {
  if (![self parse:string ?: @""])
    [NSException raise:NSInvalidArgumentException format:@"'%@' is not a URL", string];
}

- (NSURL *)URL {
  NSString *string = self.string;
  return string ? [NSURL URLWithString:string] : nil;
}

- (void)setURL:(NSURL *)url {
  self.string = url.absoluteString;
}

- (void)setPart:(Part)part to:(NSString *)text setter:(SEL)setter {
  if (!isValid(part, text))
    [NSException raise:NSInvalidArgumentException
                format:@"-[NSURLComponents %@] was given '%@', which has an invalid character",
                       NSStringFromSelector(setter), text];
  _parts[part] = [text copy];
}

// clang-format off
#define RANGE_OF(Name)                                                                             \
  - (NSRange)rangeOf##Name {                                                                       \
    NSRange range;                                                                                 \
    [self composeFinding:Name range:&range];                                                       \
    return range;                                                                                  \
  }

#define ESCAPED_PART(name, Name, absent)                                                           \
  - (NSString *)percentEncoded##Name { return _parts[Name] ?: absent; }                            \
  - (void)setPercentEncoded##Name:(NSString *)text { [self setPart:Name to:text setter:_cmd]; }    \
  - (NSString *)name { return self.percentEncoded##Name.stringByRemovingPercentEncoding; }         \
  - (void)set##Name:(NSString *)text { _parts[Name] = escape(text, allowedIn(Name, text)); }       \
  RANGE_OF(Name)

ESCAPED_PART(user, User, nil)
ESCAPED_PART(password, Password, nil)
ESCAPED_PART(host, Host, nil)
ESCAPED_PART(path, Path, @"")
ESCAPED_PART(query, Query, nil)
ESCAPED_PART(fragment, Fragment, nil)
RANGE_OF(Scheme)
RANGE_OF(Port)

- (NSString *)scheme {
  return _parts[Scheme];
}
// clang-format on

- (void)setScheme:(NSString *)scheme {
  [self setPart:Scheme to:scheme setter:_cmd];
}

- (NSNumber *)port {
  return _parts[Port].length > 0 ? @(_parts[Port].longLongValue) : nil;
}

- (void)setPort:(NSNumber *)port {
  [self setPart:Port to:port.stringValue setter:_cmd];
}

- (NSArray<NSURLQueryItem *> *)itemsThrough:(NSString * (^)(NSString *))convert {
  if (_parts[Query].length == 0)
    return _parts[Query] ? @[] : nil;
  NSMutableArray *items = [NSMutableArray array];
  for (NSString *pair in [_parts[Query] componentsSeparatedByString:@"&"]) {
    NSMutableString *name = [pair mutableCopy];
    NSString *value = cutOff(name, @"=", 0);
    [items addObject:[NSURLQueryItem queryItemWithName:convert([name copy]) ?: @""
                                                 value:convert(value)]];
  }
  return [items copy];
}

- (void)setItems:(NSArray<NSURLQueryItem *> *)items through:(NSString * (^)(NSString *))convert {
  NSMutableArray *pairs = items ? [NSMutableArray array] : nil;
  for (NSURLQueryItem *item in items) {
    NSString *name = convert(item.name), *value = convert(item.value);
    [pairs addObject:value ? [NSString stringWithFormat:@"%@=%@", name, value] : name];
  }
  self.percentEncodedQuery = [pairs componentsJoinedByString:@"&"];
}

static NSString * (^const unchanged)(NSString *) = ^(NSString *text) {
  return text;
};

- (NSArray<NSURLQueryItem *> *)percentEncodedQueryItems {
  return [self itemsThrough:unchanged];
}

- (void)setPercentEncodedQueryItems:(NSArray<NSURLQueryItem *> *)items {
  [self setItems:items through:unchanged];
}

- (NSArray<NSURLQueryItem *> *)queryItems {
  return [self itemsThrough:^(NSString *text) {
    return text.stringByRemovingPercentEncoding;
  }];
}

- (void)setQueryItems:(NSArray<NSURLQueryItem *> *)items {
  [self setItems:items
         through:^(NSString *text) {
           return escape(text, allowedInItem);
         }];
}

- (id)copyWithZone:(NSZone *)zone {
  NSURLComponents *copy = [[self.class allocWithZone:zone] init];
  for (Part part = 0; part < PartCount; part++)
    copy->_parts[part] = _parts[part];
  return copy;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:NSURLComponents.class])
    return NO;
  NSURLComponents *other = object;
  for (Part part = 0; part < PartCount; part++)
    if (part != Path && _parts[part] != other->_parts[part] &&
        ![_parts[part] isEqual:other->_parts[part]])
      return NO;
  return [self.percentEncodedPath isEqual:other.percentEncodedPath];
}

- (NSUInteger)hash {
  return _parts[Host].hash ^ self.percentEncodedPath.hash;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ %@", super.description, self.string];
}

@end

@implementation NSURLComponents (HeraldBases)

- (NSURL *)URLRelativeToURL:(NSURL *)base {
  return [NSURL URLWithString:self.string relativeToURL:base];
}

@end
