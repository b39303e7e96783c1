// A session sends its requests through the proxy that http_proxy names.
// RUN: %build_with_foundation && python3 %S/Inputs/serve.py %run %t | %check

#import "loopback.h"

static void load(void) {
  run([NSURLSession.sharedSession
        dataTaskWithURL:page(@"hello")
      completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
        puts(textOf(data).UTF8String);
        finish();
      }]);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    setUp(argc, argv);
    load(); // CHECK: hello
    // A proxy is asked for the whole URL, and the server has no page of that name.
    setenv("http_proxy", page(@"").absoluteString.UTF8String, 1);
    load(); // CHECK: no such page
  }
}
