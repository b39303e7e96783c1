// For the tests that serve.py runs.

#import <Foundation/Foundation.h>

static dispatch_semaphore_t finished;
static const char *port;

static inline void setUp(int argc, char **argv) {
  port = argv[argc - 1];
  finished = dispatch_semaphore_create(0);
}

static inline NSURL *page(NSString *path) {
  return [NSURL URLWithString:[NSString stringWithFormat:@"http://127.0.0.1:%s/%@", port, path]];
}

static inline NSMutableURLRequest *request(NSString *method, NSString *path) {
  NSMutableURLRequest *request = [NSMutableURLRequest requestWithURL:page(path)];
  request.HTTPMethod = method;
  return request;
}

static inline NSString *textOf(NSData *data) {
  return [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
}

// The body that the server calls big.
static inline NSData *bigBody(void) {
  NSMutableData *data = [NSMutableData dataWithLength:1 << 20];
  for (NSUInteger i = 0; i < data.length; ++i)
    ((char *)data.mutableBytes)[i] = i;
  return data;
}

static inline void finish(void) { dispatch_semaphore_signal(finished); }

static inline void run(NSURLSessionTask *task) {
  [task resume];
  dispatch_semaphore_wait(finished, DISPATCH_TIME_FOREVER);
}
