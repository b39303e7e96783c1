// Work goes on when all of a global queue's workers wait for it. An upload leaves no file open.
// RUN: %build_with_foundation && python3 %S/Inputs/serve.py %run %t %s | %check

#import "loopback.h"

// A global queue has up to 255 workers.
enum { Waiters = 270 };

int main(int argc, char **argv) {
  @autoreleasepool {
    setUp(argc, argv);
    dispatch_group_t answer = dispatch_group_create(), waiters = dispatch_group_create();
    dispatch_group_enter(answer);
    for (int i = 0; i < Waiters; ++i)
      dispatch_group_async(waiters, dispatch_get_global_queue(0, 0), ^{
        dispatch_group_wait(answer, DISPATCH_TIME_FOREVER);
      });

    NSURLSession *session = [NSURLSession
        sessionWithConfiguration:NSURLSessionConfiguration.ephemeralSessionConfiguration];
    NSURLSessionTask *task =
        [session uploadTaskWithRequest:request(@"PUT", @"echo")
                              fromFile:[NSURL fileURLWithPath:@(argv[1])]
                     completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
                       puts(textOf(data).UTF8String); // CHECK: PUT [big False]
                       dispatch_group_leave(answer);
                     }];
    [task resume];
    dispatch_group_wait(waiters, DISPATCH_TIME_FOREVER);

    while (task.currentRequest.HTTPBodyStream.streamStatus != NSStreamStatusClosed)
      usleep(1000);
    puts("closed"); // CHECK: closed
  }
}
