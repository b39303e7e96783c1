// Base reads a response's length as an int, drops the extension from its file's name, and gives a
// status's number for its meaning.
// EXTENDS: NSURLResponse.m
// WRAPS: -[NSURLResponse _checkHeaders]
// REPLACES: -[NSURLResponse suggestedFilename] +[NSHTTPURLResponse localizedStringForStatusCode:]

#import "Foundation/NSCharacterSet.h"

@implementation NSURLResponse (HeraldHeaders)

- (void)_checkHeaders {
  NSString *length = [self _valueForHTTPHeaderField:@"Content-Length"];
  if (this->expectedContentLength == NSURLResponseUnknownLength && [length length] > 0)
    this->expectedContentLength = [length longLongValue];
  [self base__checkHeaders];
}

- (NSString *)suggestedFilename {
  NSString *disposition = [self _valueForHTTPHeaderField:@"Content-Disposition"];
  GSMimeHeader *header = AUTORELEASE([[GSMimeHeader alloc] initWithName:@"content-disposition"
                                                                  value:disposition]);
  if (disposition)
    [AUTORELEASE([GSMimeParser new]) scanHeaderBody:[NSScanner scannerWithString:disposition]
                                               into:header];
  NSString *names[] = {[header parameterForKey:@"filename"], [this->URL path], [this->URL host]};
  for (int i = 0; i < 3; ++i) {
    // The name comes from a server, and must not lead out of the folder that it is put in.
    NSString *name = [names[i] lastPathComponent];
    if ([[name stringByTrimmingCharactersInSet:[NSCharacterSet
                                                   characterSetWithCharactersInString:@"./"]]
            length])
      return name;
  }
  return @"Unknown";
}

@end

@implementation NSHTTPURLResponse (HeraldHeaders)

+ (NSString *)localizedStringForStatusCode:(NSInteger)code {
  static const struct {
    int code;
    const char *meaning;
  } meanings[] = {{100, "continue"},
                  {101, "switching protocols"},
                  {200, "no error"},
                  {201, "created"},
                  {202, "accepted"},
                  {204, "no content"},
                  {206, "partial content"},
                  {301, "moved permanently"},
                  {302, "found"},
                  {303, "see other"},
                  {304, "not modified"},
                  {307, "temporarily redirected"},
                  {400, "bad request"},
                  {401, "unauthorized"},
                  {403, "forbidden"},
                  {404, "not found"},
                  {405, "method not allowed"},
                  {406, "unacceptable"},
                  {408, "request timed out"},
                  {409, "conflict"},
                  {410, "no longer exists"},
                  {412, "precondition failed"},
                  {413, "request too large"},
                  {415, "unsupported media type"},
                  {500, "internal server error"},
                  {501, "unimplemented"},
                  {502, "bad gateway"},
                  {503, "service unavailable"},
                  {504, "gateway timed out"}};
  for (size_t i = 0; i < sizeof meanings / sizeof *meanings; ++i)
    if (meanings[i].code == code)
      return [NSString stringWithUTF8String:meanings[i].meaning];
  NSString *kinds[] = {@"informational", @"success", @"redirected", @"client error"};
  return code >= 100 && code < 500 ? kinds[code / 100 - 1] : @"server error";
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
  return [self _valueForHTTPHeaderField:field];
}

@end
