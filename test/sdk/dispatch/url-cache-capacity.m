// A cache of responses can be given another capacity, and then drops what no longer fits.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSURLCache *cache = [[NSURLCache alloc] initWithMemoryCapacity:1 << 20
                                                      diskCapacity:0
                                                          diskPath:nil];
    NSURLRequest *request =
        [NSURLRequest requestWithURL:[NSURL URLWithString:@"http://localhost/"]];
    NSURLResponse *response = [[NSURLResponse alloc] initWithURL:request.URL
                                                        MIMEType:nil
                                           expectedContentLength:0
                                                textEncodingName:nil];
    [cache storeCachedResponse:[[NSCachedURLResponse alloc] initWithResponse:response
                                                                        data:[NSData data]]
                    forRequest:request];
    printf("kept: %d\n", [cache cachedResponseForRequest:request] != nil); // CHECK: kept: 1

    cache.memoryCapacity = 0;
    cache.diskCapacity = 5;
    printf("kept: %d\n", [cache cachedResponseForRequest:request] != nil); // CHECK: kept: 0
    printf("%lu %lu\n", cache.memoryCapacity, cache.diskCapacity); // CHECK: 0 5
  }
}
