// A request with a block, in the older of the two ways.

// EXTENDS: NSURLConnection.h
@class NSOperationQueue;

@interface NSURLConnection (HeraldQueuedLoading)
+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(void (^)(NSURLResponse *, NSData *, NSError *))handler;
@end
