// Summarizes a web server's log. One queue parses chunks of it in parallel, and a serial queue
// merges what they find.

#include "program.h"

enum { Chunks = 120, LinesInChunk = 200, Pages = 300 };

@interface Request : NSObject
@property(copy) NSString *client, *path;
@property(copy) NSDictionary<NSString *, NSString *> *query;
@property NSInteger status, bytes;
@end

@implementation Request

+ (instancetype)requestWithLine:(NSString *)line {
  NSArray<NSString *> *fields = [line componentsSeparatedByString:@" "];
  if (fields.count != 6)
    return nil;
  Request *request = [[self alloc] init];
  request.client = fields[0];
  request.status = fields[4].integerValue;
  request.bytes = fields[5].integerValue;

  NSString *address = fields[3];
  NSUInteger mark = [address rangeOfString:@"?"].location;
  request.path = [address substringToIndex:mark].lowercaseString;
  NSMutableDictionary *query = [NSMutableDictionary dictionary];
  for (NSString *pair in [[address substringFromIndex:mark + 1] componentsSeparatedByString:@"&"]) {
    NSArray<NSString *> *halves = [pair componentsSeparatedByString:@"="];
    query[halves[0]] = halves[1];
  }
  request.query = query;
  return request;
}

@end

@interface Summary : NSObject
@property(readonly) NSMutableDictionary<NSString *, NSNumber *> *bytesByPath;
@property(readonly) NSMutableSet<NSString *> *clients;
@property NSInteger failures, french;
@end

@implementation Summary

- (instancetype)init {
  if ((self = [super init])) {
    _bytesByPath = [NSMutableDictionary dictionary];
    _clients = [NSMutableSet set];
  }
  return self;
}

- (void)add:(Request *)request {
  self.bytesByPath[request.path] = @(self.bytesByPath[request.path].integerValue + request.bytes);
  [self.clients addObject:request.client];
  self.failures += request.status >= 400;
  self.french += [request.query[@"lang"] hasPrefix:@"fr"];
}

@end

static NSData *readChunk(int chunk) {
  NSMutableData *data = [NSMutableData data];
  for (int number = chunk * LinesInChunk; number < (chunk + 1) * LinesInChunk; number++) {
    char line[200];
    int length = snprintf(line, sizeof line,
                          "192.0.2.%d 2024-05-01T10:%02d:00Z GET /Articles/Page-%d.html"
                          "?session=%x&lang=%s %d %d\n",
                          number % 250, number % 60, number % Pages, number * 7919,
                          number % 4 ? "en-GB" : "fr-FR", number % 10 ? 200 : 404, number);
    [data appendBytes:line length:length];
  }
  return data;
}

static NSArray<Request *> *parse(NSData *data) {
  NSString *text = [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
  NSMutableArray *requests = [NSMutableArray array];
  for (NSString *line in
       [text componentsSeparatedByCharactersInSet:[NSCharacterSet newlineCharacterSet]]) {
    Request *request = [Request requestWithLine:line];
    if (request)
      [requests addObject:request];
  }
  return requests;
}

void runProgram(void) {
  Summary *summary = [[Summary alloc] init];
  NSOperationQueue *parsers = [[NSOperationQueue alloc] init];
  NSOperationQueue *merger = [[NSOperationQueue alloc] init];
  parsers.maxConcurrentOperationCount = 2;
  merger.maxConcurrentOperationCount = 1;
  for (int chunk = 0; chunk < Chunks; chunk++) {
    [parsers addOperationWithBlock:^{
      @autoreleasepool {
        NSArray<Request *> *requests = parse(readChunk(chunk));
        [merger addOperationWithBlock:^{
          for (Request *request in requests)
            [summary add:request];
        }];
      }
    }];
  }
  [parsers waitUntilAllOperationsAreFinished];
  [merger waitUntilAllOperationsAreFinished];

  long lines = Chunks * LinesInChunk, bytes = 0;
  for (NSNumber *each in summary.bytesByPath.allValues)
    bytes += each.integerValue;
  CHECK(bytes == lines * (lines - 1) / 2 && summary.clients.count == 250);
  CHECK(summary.failures == lines / 10 && summary.french == lines / 4);
  NSArray *paths = [summary.bytesByPath keysSortedByValueUsingSelector:@selector(compare:)];
  CHECK([paths.lastObject isEqualToString:@"/articles/page-299.html"]);
}
