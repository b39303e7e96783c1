// A copy of a request keeps its hints.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

static void show(NSURLRequest *request) {
  printf("%lu %d %d\n", request.networkServiceType, request.allowsCellularAccess,
         request.HTTPShouldUsePipelining);
}

int main(void) {
  @autoreleasepool {
    NSMutableURLRequest *request =
        [NSMutableURLRequest requestWithURL:[NSURL URLWithString:@"app://host"]];
    show(request); // CHECK: 0 1 0
    request.networkServiceType = NSURLNetworkServiceTypeResponsiveData;
    request.allowsCellularAccess = NO;
    request.HTTPShouldUsePipelining = YES;
    NSURLRequest *copy = [request copy];
    request.networkServiceType = NSURLNetworkServiceTypeDefault;
    show(copy); // CHECK: 6 0 1

    puts(
        [[NSData alloc] initWithBase64Encoding:@"YW\nJj"].base64Encoding.UTF8String); // CHECK: YWJj
  }
}
