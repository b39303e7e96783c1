// A URL keeps the text that it was made from. Base builds it again, and lowers the scheme's case.
// EXTENDS: NSURL.m
// WRAPS: -[NSURL absoluteString] -[NSURL scheme]

@implementation NSURL (HeraldSpelling)

- (NSString *)absoluteString {
  return _baseURL ? [self base_absoluteString] : _urlString;
}

- (NSString *)scheme {
  const char *scheme = myData->scheme;
  if (baseData && scheme == baseData->scheme)
    return [_baseURL scheme];
  return scheme ? [_urlString substringToIndex:strlen(scheme)] : [self base_scheme];
}

@end
