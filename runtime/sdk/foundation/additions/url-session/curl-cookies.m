// libcurl reads and checks the cookies that a server sets. They pass to and from it as lines of
// seven fields: domain, whether subdomains count, path, whether secure, expiry, name and value.

#import "connections.h"

static NSString *const httpOnlyPrefix = @"#HttpOnly_";

static NSSet<NSString *> *linesOf(CURL *transfer) {
  struct curl_slist *list = NULL;
  curl.easy_getinfo(transfer, CURLINFO_COOKIELIST, &list);
  NSMutableSet *lines = [NSMutableSet new];
  for (struct curl_slist *item = list; item; item = item->next)
    [lines addObject:[NSString stringWithUTF8String:item->data] ?: @""];
  curl.slist_free_all(list);
  return lines;
}

// Returns nil for a cookie with no value, which is one way to delete it.
static NSHTTPCookie *cookieFrom(NSString *line) {
  BOOL isHTTPOnly = [line hasPrefix:httpOnlyPrefix];
  NSArray<NSString *> *fields = [[line substringFromIndex:isHTTPOnly ? httpOnlyPrefix.length : 0]
      componentsSeparatedByString:@"\t"];
  if (fields.count != 7)
    return nil;
  NSMutableDictionary *properties = [@{
    NSHTTPCookieDomain : fields[0],
    NSHTTPCookiePath : fields[2],
    NSHTTPCookieName : fields[5],
    NSHTTPCookieValue : fields[6]
  } mutableCopy];
  if ([fields[3] isEqual:@"TRUE"])
    properties[NSHTTPCookieSecure] = @"TRUE";
  if (fields[4].longLongValue != 0)
    properties[NSHTTPCookieExpires] =
        [NSDate dateWithTimeIntervalSince1970:fields[4].longLongValue];
  if (isHTTPOnly)
    properties[@"HTTPOnly"] = @"TRUE";
  return [NSHTTPCookie cookieWithProperties:properties];
}

NSSet<NSString *> *offerCookies(CURL *transfer, NSArray<NSHTTPCookie *> *cookies) {
  // This turns on libcurl's handling of cookies, and reads no file.
  curl.easy_setopt(transfer, CURLOPT_COOKIEFILE, "");
  for (NSHTTPCookie *cookie in cookies) {
    NSString *line =
        [NSString stringWithFormat:@"%@%@\t%s\t%@\t%s\t%lld\t%@\t%@",
                                   cookie.isHTTPOnly ? httpOnlyPrefix : @"", cookie.domain,
                                   [cookie.domain hasPrefix:@"."] ? "TRUE" : "FALSE", cookie.path,
                                   cookie.isSecure ? "TRUE" : "FALSE",
                                   (long long)cookie.expiresDate.timeIntervalSince1970, cookie.name,
                                   cookie.value];
    curl.easy_setopt(transfer, CURLOPT_COOKIELIST, line.UTF8String);
  }
  return linesOf(transfer);
}

void saveCookies(CURL *transfer, NSSet<NSString *> *offered, NSHTTPCookieStorage *storage,
                 NSURLRequest *request) {
  NSSet<NSString *> *lines = linesOf(transfer);
  NSHTTPCookie *cookie;
  for (NSString *line in offered)
    if (![lines containsObject:line] && (cookie = cookieFrom(line)))
      [storage deleteCookie:cookie];
  for (NSString *line in lines)
    if (![offered containsObject:line] && (cookie = cookieFrom(line)))
      [storage setCookies:@[ cookie ] forURL:request.URL mainDocumentURL:request.mainDocumentURL];
}
