// A session's completion handlers get responses, bodies and a Mac's errors.
// RUN: %build_with_foundation && rm -rf %t.home && mkdir %t.home
// RUN: env TMPDIR=%t.home python3 %S/Inputs/serve.py %run %t %t.home/file | %check

#import "loopback.h"

#include <dlfcn.h>
#include <netinet/in.h>

static NSURLSession *session;

static void (^const show)(NSData *, NSURLResponse *,
                          NSError *) = ^(NSData *data, NSURLResponse *response, NSError *error) {
  if (error)
    printf("%s %ld\n", error.domain.UTF8String, (long)error.code);
  else if ([response isKindOfClass:[NSHTTPURLResponse class]])
    printf("%ld: <%s>\n", (long)((NSHTTPURLResponse *)response).statusCode,
           textOf(data).UTF8String);
  else
    printf("<%s>\n", textOf(data).UTF8String);
  finish();
};

static void load(NSURLRequest *request) {
  run([session dataTaskWithRequest:request completionHandler:show]);
}
static void loadURL(NSURL *url) { load([NSURLRequest requestWithURL:url]); }
static void get(NSString *path) { loadURL(page(path)); }

static NSData *fetch(NSURLRequest *request) {
  __block NSData *result;
  run([session dataTaskWithRequest:request
                 completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
                   result = data;
                   finish();
                 }]);
  return result;
}

static void post(NSString *method, NSString *path) {
  NSMutableURLRequest *posting = request(method, path);
  posting.HTTPBody = [@"body" dataUsingEncoding:NSUTF8StringEncoding];
  load(posting);
}

static BOOL hasCurl(void) { return dlopen("libcurl-gnutls.so.4", RTLD_LAZY | RTLD_NOLOAD) != NULL; }

static void responses(void) {
  printf("libcurl: %d\n", hasCurl()); // CHECK: libcurl: 0
  run([NSURLSession.sharedSession
        dataTaskWithURL:page(@"hello")
      completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
        // CHECK: text/plain utf-8 5 5
        printf(
            "%s %s %lld %s\n", response.MIMEType.UTF8String, response.textEncodingName.UTF8String,
            response.expectedContentLength,
            [(NSHTTPURLResponse *)response valueForHTTPHeaderField:@"content-length"].UTF8String);
        show(data, response, error); // CHECK: 200: <hello>
      }]);
  printf("libcurl: %d\n", hasCurl()); // CHECK: libcurl: 1
  get(@"missing"); // CHECK: 404: <no such page>
  get(@"gzip"); // CHECK: 200: <expanded>
  get(@"header/X-Session"); // CHECK: 200: <configured>
  get(@"secret"); // CHECK: 401: <refused>
  load(request(@"HEAD", @"hello")); // CHECK: 200: <>
  // CHECK: big: 1
  printf("big: %d\n", [fetch(request(@"GET", @"big")) isEqual:bigBody()]);

  NSMutableURLRequest *port = request(@"GET", @"port");
  NSData *first = fetch(port);
  printf("one connection: %d\n", [fetch(port) isEqual:first]); // CHECK: one connection: 1
  NSMutableURLRequest *cached = request(@"GET", @"header/X-Uncached");
  cached.cachePolicy = NSURLRequestReturnCacheDataDontLoad;
  load(cached); // CHECK: NSURLErrorDomain -1008
  get(@"header/X-Uncached"); // CHECK: 200: <None>
  load(cached); // CHECK: 200: <None>
  // Even empty responses fill a cache.
  NSURLCache *cache = session.configuration.URLCache;
  NSCachedURLResponse *empty = [[NSCachedURLResponse alloc] initWithResponse:[NSURLResponse new]
                                                                        data:[NSData data]];
  for (int i = 0; i < 1000; ++i)
    [cache storeCachedResponse:empty forRequest:request(@"GET", @(i).stringValue)];
  load(cached); // CHECK: NSURLErrorDomain -1008

  dispatch_group_t group = dispatch_group_create();
  __block int count = 0;
  for (int i = 0; i < 40; ++i) {
    dispatch_group_enter(group);
    [[session dataTaskWithURL:page(@"hello")
            completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
              count += data.length == 5;
              dispatch_group_leave(group);
            }] resume];
  }
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
  printf("at once: %d\n", count); // CHECK: at once: 40
}

static void bodies(NSURL *file) {
  post(@"POST", @"echo"); // CHECK: 200: <POST [body]>
  post(@"post", @"echo"); // CHECK: 200: <POST [body]>
  post(@"DELETE", @"echo"); // CHECK: 200: <DELETE [body]>
  load(request(@"POST", @"echo")); // CHECK: 200: <POST []>
  // CHECK: 200: <PUT [big True]>
  run([session uploadTaskWithRequest:request(@"PUT", @"echo")
                            fromData:bigBody()
                   completionHandler:show]);
  // CHECK: NSURLErrorDomain -1100
  run([session uploadTaskWithRequest:request(@"PUT", @"echo")
                            fromFile:file
                   completionHandler:show]);
  loadURL(file); // CHECK: NSURLErrorDomain -1100
  NSMutableURLRequest *unreadable = request(@"PUT", @"echo");
  unreadable.HTTPBodyStream = [NSInputStream inputStreamWithFileAtPath:file.path];
  run([session dataTaskWithRequest:unreadable
                 completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
                   // CHECK: cannot read the request's body: No such file or directory
                   puts(error.localizedDescription.UTF8String);
                   finish();
                 }]);
  [bigBody() writeToURL:file atomically:NO];
  // CHECK: 200: <PUT [big True]>
  run([session uploadTaskWithRequest:request(@"PUT", @"307/echo")
                            fromFile:file
                   completionHandler:show]);
  NSMutableURLRequest *streamed = request(@"POST", @"echo");
  streamed.HTTPBodyStream = [NSInputStream inputStreamWithData:bigBody()];
  load(streamed); // CHECK: 200: <POST [big True]>
  NSInputStream *input;
  NSOutputStream *output;
  [NSStream pipeWithInputStream:&input outputStream:&output];
  streamed.HTTPBodyStream = input;
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, 20 * NSEC_PER_MSEC),
                 dispatch_get_global_queue(0, 0), ^{
                   [output open];
                   [output write:(const uint8_t *)"late" maxLength:4];
                   [output close];
                 });
  load(streamed); // CHECK: 200: <POST [late]>

  run([session downloadTaskWithURL:page(@"big")
                 completionHandler:^(NSURL *location, NSURLResponse *response, NSError *error) {
                   // CHECK: downloaded: 1 big.bin
                   printf("downloaded: %d %s\n",
                          [[NSData dataWithContentsOfURL:location] isEqual:bigBody()],
                          response.suggestedFilename.UTF8String);
                   finish();
                 }]);
  [@"local" writeToURL:file atomically:NO encoding:NSUTF8StringEncoding error:NULL];
  loadURL(file); // CHECK: <local>
  loadURL([NSURL URLWithString:@"data:text/plain;base64,aW5saW5l"]); // CHECK: <inline>
  get([@"302/" stringByAppendingString:file.absoluteString]); // CHECK: NSURLErrorDomain -1002
}

static void redirections(void) {
  get(@"301/302/hello"); // CHECK: 200: <hello>
  post(@"POST", @"303/echo"); // CHECK: 200: <GET []>
  post(@"POST", @"307/echo"); // CHECK: 200: <POST [body]>
  get(@"loop"); // CHECK: NSURLErrorDomain -1007
  // The server's other name is another site.
  NSString *elsewhere =
      [NSString stringWithFormat:@"302/http://localhost:%s/header/Authorization", port];
  for (NSString *path in @[ @"302/header/Authorization", elsewhere ]) {
    NSMutableURLRequest *authorized = request(@"GET", path);
    [authorized setValue:@"token" forHTTPHeaderField:@"Authorization"];
    load(authorized);
  }
  // CHECK: 200: <token>
  // CHECK: 200: <None>
}

static void cookies(void) {
  get(@"set-cookie/flavour=plain;Path=/"); // CHECK: 200: <set>
  get(@"set-cookie/foreign=1;Path=/;Domain=example.org"); // CHECK: 200: <set>
  get(@"set-cookie/narrow=1;Path=/narrow"); // CHECK: 200: <set>
  get(@"header/Cookie"); // CHECK: 200: <flavour=plain>
  get(@"set-cookie/flavour=gone;Path=/;Max-Age=0"); // CHECK: 200: <set>
  get(@"header/Cookie"); // CHECK: 200: <None>
  NSMutableURLRequest *thirdParty = request(@"GET", @"set-cookie/tracker=1;Path=/");
  thirdParty.mainDocumentURL = [NSURL URLWithString:@"http://example.org/"];
  load(thirdParty); // CHECK: 200: <set>
  NSHTTPCookieStorage *storage = session.configuration.HTTPCookieStorage;
  printf("stored: %d\n", (int)storage.cookies.count); // CHECK: stored: 1
  [storage setCookie:[NSHTTPCookie cookieWithProperties:@{
             NSHTTPCookieName : @"a",
             NSHTTPCookieValue : @"b",
             NSHTTPCookiePath : @"/",
             NSHTTPCookieDomain : @".example.org"
           }]];
  for (NSString *host in @[ @"www.example.org", @"otherexample.org" ])
    printf(
        "%s: %d\n", host.UTF8String,
        (int)[storage cookiesForURL:[NSURL URLWithString:[@"http://" stringByAppendingString:host]]]
            .count);
  // CHECK: www.example.org: 1
  // CHECK: otherexample.org: 0
}

static void failures(void) {
  // A socket that is bound and does not listen refuses connections.
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t size = sizeof address;
  int deaf = socket(AF_INET, SOCK_STREAM, 0);
  bind(deaf, (struct sockaddr *)&address, size);
  getsockname(deaf, (struct sockaddr *)&address, &size);
  // CHECK: NSURLErrorDomain -1004
  loadURL([NSURL
      URLWithString:[NSString stringWithFormat:@"http://127.0.0.1:%d/", ntohs(address.sin_port)]]);
  loadURL([NSURL URLWithString:@"unheard-of://thing"]); // CHECK: NSURLErrorDomain -1002
  loadURL(nil); // CHECK: NSURLErrorDomain -1002
  get(@"cut"); // CHECK: NSURLErrorDomain -1005
  NSMutableURLRequest *impatient = request(@"GET", @"silent");
  impatient.timeoutInterval = 0.05;
  load(impatient); // CHECK: NSURLErrorDomain -1001
  NSMutableURLRequest *broken = request(@"GET", @"hello");
  [broken setValue:@"one\r\nX-Other: two" forHTTPHeaderField:@"X-Text"];
  load(broken); // CHECK: NSURLErrorDomain -1000

  NSURLSessionTask *task = [session dataTaskWithURL:page(@"hello") completionHandler:show];
  [task cancel];
  run(task); // CHECK: NSURLErrorDomain -999
  task = [session dataTaskWithURL:page(@"silent") completionHandler:show];
  [task resume];
  [task.progress cancel];
  run(nil); // CHECK: NSURLErrorDomain -999
  printf("completed: %d\n", task.state == NSURLSessionTaskStateCompleted); // CHECK: completed: 1
}

int main(int argc, char **argv) {
  @autoreleasepool {
    setUp(argc, argv);
    NSURLSessionConfiguration *configuration =
        NSURLSessionConfiguration.ephemeralSessionConfiguration;
    configuration.HTTPAdditionalHeaders = @{@"X-Session" : @"configured"};
    session = [NSURLSession sessionWithConfiguration:configuration];
    responses();
    bodies([NSURL fileURLWithPath:@(argv[1])]);
    redirections();
    cookies();
    failures();
  }
}
