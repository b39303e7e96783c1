// A URL's parts keep their escapes and their case, and new values are escaped for their place.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

static void show(NSString *text) {
  NSURLComponents *parts = [NSURLComponents componentsWithString:text];
  assert([parts.string isEqual:text] && [parts.URL.absoluteString isEqual:text]);
  assert([parts isEqual:[parts copy]] &&
         (!parts.scheme || [parts.URL.scheme isEqual:parts.scheme]));
  NSMutableString *line = [NSMutableString string];
  for (NSString *key in
       [@"scheme user password host port path query fragment" componentsSeparatedByString:@" "])
    [line appendFormat:@"|%@", [parts valueForKey:key] ?: @"-"];
  puts(line.UTF8String);
}

int main(void) {
  @autoreleasepool {
    show(@"myApp://u:p%40@h:80/a%2Fb?q=%26#f%20g"); // CHECK: |myApp|u|p@|h|80|/a/b|q=&|f g
    show(@"http://[::1]?"); // CHECK: |http|-|-|[::1]|-|||-
    show(@"app:/one/"); // CHECK: |app|-|-|-|-|/one/|-|-
    show(@"file:///a"); // CHECK: |file|-|-||-|/a|-|-
    show(@"a/b:c"); // CHECK: |-|-|-|-|-|a/b:c|-|-
    for (NSString *wrong in @[ @"a b", @"http://h:x/", @"/%zz", @"/é", @"1:2" ])
      assert(![NSURLComponents componentsWithString:wrong]);

    NSURLComponents *parts = [NSURLComponents new];
    parts.scheme = @"https";
    parts.host = @"h";
    parts.path = @"relative";
    assert(!parts.string && !parts.URL);
    parts.path = @"/é?";
    NSArray *items = @[
      [NSURLQueryItem queryItemWithName:@"a=b" value:@"c&d e"],
      [NSURLQueryItem queryItemWithName:@"flag" value:nil],
      [NSURLQueryItem queryItemWithName:@"empty" value:@""]
    ];
    parts.queryItems = items;
    puts(parts.string.UTF8String); // CHECK: https://h/%C3%A9%3F?a%3Db=c%26d%20e&flag&empty=
    assert([parts.queryItems isEqual:items] && !parts.queryItems[1].value);
    assert([[parts.string substringWithRange:parts.rangeOfPath] isEqual:parts.percentEncodedPath]);
    assert(parts.rangeOfPort.location == NSNotFound);
    @try {
      parts.percentEncodedPath = @"/a b";
    } @catch (NSException *exception) {
      puts(exception.name.UTF8String); // CHECK: NSInvalidArgumentException
    }
  }
}
