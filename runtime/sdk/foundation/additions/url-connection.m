// The shared session does the loading for NSURLConnection's request with a block.
#import <Foundation/NSOperation.h>
#import <Foundation/NSURLConnection.h>
#import <Foundation/NSURLSession.h>

@implementation NSURLConnection (HeraldQueuedLoading)

+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *, NSData *, NSError *))handler {
  id finish = ^(NSData *data, NSURLResponse *response, NSError *error) {
    [queue addOperationWithBlock:^{
      handler(response, data, error);
    }];
  };
  [[NSURLSession.sharedSession dataTaskWithRequest:request completionHandler:finish] resume];
}

@end
