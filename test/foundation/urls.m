// A query or fragment may follow a URL's host directly, a request keeps all its properties, and a
// query item survives an archive.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

static void show(NSString *text) {
  NSURL *url = [NSURL URLWithString:text];
  puts([NSString stringWithFormat:@"%@ %@ %@ [%@] %@ %@", [url absoluteString], [url host],
                                  [url port], [url path], [url query], [url fragment]]
           .UTF8String);
}

int main(void) {
  @autoreleasepool {
    show(@"http://h:80?a=/b#c"); // CHECK: http://h:80?a=/b#c h 80 [] a=/b c
    show(@"http://open#x@y"); // CHECK: http://open#x@y open (null) [] (null) x@y
    show(@"http://h/?a"); // CHECK: http://h/?a h (null) [/] a (null)

    NSMutableURLRequest *request =
        [NSMutableURLRequest requestWithURL:[NSURL URLWithString:@"http://h"]];
    [NSURLProtocol setProperty:@"one" forKey:@"first" inRequest:request];
    [NSURLProtocol setProperty:@"two" forKey:@"second" inRequest:request];
    puts([[NSURLProtocol propertyForKey:@"second" inRequest:request] UTF8String]); // CHECK: two
  }

  NSURLQueryItem *item = [[NSURLQueryItem alloc] initWithName:@"a name" value:@"a value"], *decoded;
  @autoreleasepool {
    decoded = [NSKeyedUnarchiver
        unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:item]];
  }
  printf("%d %d\n", [decoded isEqual:item], [decoded hash] == [item hash]); // CHECK: 1 1
}
