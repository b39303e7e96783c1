// A query or fragment may follow the host directly, as in http://host?name=value. Base ends a host
// only at a slash.
// EXTENDS: NSURL.m
// WRAPS: -[NSURL initWithString:relativeToURL:]

// Where a query or fragment starts straight after the host, or NSNotFound.
static NSUInteger findEndOfBareHost(NSString *string) {
  if (![string isKindOfClass:[NSString class]] ||
      ![string canBeConvertedToEncoding:NSASCIIStringEncoding])
    return NSNotFound;
  const char *text = [string UTF8String];
  const char *afterScheme = text + strcspn(text, ":/?#");
  const char *slashes = *afterScheme == ':' ? afterScheme + 1 : text;
  if (strncmp(slashes, "//", 2) != 0)
    return NSNotFound;
  const char *end = slashes + 2 + strcspn(slashes + 2, "/?#");
  return *end == '?' || *end == '#' ? (NSUInteger)(end - text) : NSNotFound;
}

@implementation NSURL (HeraldBareHost)

- (id)initWithString:(NSString *)string relativeToURL:(NSURL *)base {
  NSUInteger end = findEndOfBareHost(string);
  if (end == NSNotFound)
    return [self base_initWithString:string relativeToURL:base];
  NSString *withPath = [string stringByReplacingCharactersInRange:NSMakeRange(end, 0)
                                                       withString:@"/"];
  if ((self = [self base_initWithString:withPath relativeToURL:base])) {
    ASSIGNCOPY(_urlString, string);
    myData->hasNoPath = YES;
  }
  return self;
}

@end
