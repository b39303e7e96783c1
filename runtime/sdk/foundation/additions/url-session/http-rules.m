// Reads a redirection or a challenge out of a response.

#import "http-rules.h"

static NSInteger portOf(NSURL *url) {
  return url.port                                        ? url.port.integerValue
         : [url.scheme.lowercaseString isEqual:@"https"] ? 443
                                                         : 80;
}

static BOOL haveOneOrigin(NSURL *first, NSURL *second) {
  return [first.scheme.lowercaseString isEqual:second.scheme.lowercaseString] &&
         [first.host.lowercaseString isEqual:second.host.lowercaseString] &&
         portOf(first) == portOf(second);
}

NSURLRequest *redirectionFrom(NSHTTPURLResponse *response, NSURLRequest *request) {
  NSInteger status = response.statusCode;
  NSString *location = [response valueForHTTPHeaderField:@"Location"];
  if (!location || !((status >= 301 && status <= 303) || status == 307 || status == 308))
    return nil;
  // Servers send spaces and letters beyond ASCII as they are.
  NSMutableCharacterSet *legal =
      [NSMutableCharacterSet characterSetWithRange:NSMakeRange('!', '~' - '!' + 1)];
  [legal removeCharactersInString:@"\"<>\\^`{|}"];
  location = [location stringByAddingPercentEncodingWithAllowedCharacters:legal];
  NSURL *url = [NSURL URLWithString:location relativeToURL:request.URL].absoluteURL;
  if (!url)
    return nil;

  NSMutableURLRequest *next = [request mutableCopy];
  next.URL = url;
  if (!haveOneOrigin(url, request.URL))
    for (NSString *name in @[ @"Authorization", @"Cookie", @"Host" ])
      [next setValue:nil forHTTPHeaderField:name];
  if (status == 303 ? ![request.HTTPMethod isEqual:@"HEAD"]
                    : status < 303 && [request.HTTPMethod isEqual:@"POST"]) {
    next.HTTPMethod = @"GET";
    next.HTTPBody = nil;
    next.HTTPBodyStream = nil;
    for (NSString *name in @[ @"Content-Length", @"Content-Type" ])
      [next setValue:nil forHTTPHeaderField:name];
  }
  return next;
}

// Returns the first group of the pattern's first match, or nil.
static NSString *find(NSString *pattern, NSString *text) {
  NSRegularExpression *expression =
      [NSRegularExpression regularExpressionWithPattern:pattern
                                                options:NSRegularExpressionCaseInsensitive
                                                  error:NULL];
  NSTextCheckingResult *match = [expression firstMatchInString:text
                                                       options:0
                                                         range:NSMakeRange(0, text.length)];
  return match ? [text substringWithRange:[match rangeAtIndex:1]] : nil;
}

NSURLProtectionSpace *protectionSpaceOf(NSHTTPURLResponse *response) {
  NSString *offers = [response valueForHTTPHeaderField:@"WWW-Authenticate"];
  if (response.statusCode != 401 || !offers)
    return nil;
  NSString *method = find(@"(?:^|, *)(Digest)\\b", offers)  ? NSURLAuthenticationMethodHTTPDigest
                     : find(@"(?:^|, *)(NTLM)\\b", offers)  ? NSURLAuthenticationMethodNTLM
                     : find(@"(?:^|, *)(Basic)\\b", offers) ? NSURLAuthenticationMethodHTTPBasic
                                                            : nil;
  NSURL *url = response.URL;
  return method ? [[NSURLProtectionSpace alloc] initWithHost:url.host
                                                        port:portOf(url)
                                                    protocol:url.scheme
                                                       realm:find(@"realm=\"([^\"]*)\"", offers)
                                        authenticationMethod:method]
                : nil;
}
