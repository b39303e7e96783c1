// A cookie may have an empty value, but not a missing one.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSMutableDictionary *properties =
        [@{NSHTTPCookieName : @"seen", NSHTTPCookieDomain : @"example.org", NSHTTPCookiePath : @"/"}
            mutableCopy];
    printf("missing: %d\n", [NSHTTPCookie cookieWithProperties:properties] != nil);
    // CHECK: missing: 0
    properties[NSHTTPCookieValue] = @"";
    printf("empty: '%s'\n", [[[NSHTTPCookie cookieWithProperties:properties] value] UTF8String]);
    // CHECK: empty: ''
  }
}
