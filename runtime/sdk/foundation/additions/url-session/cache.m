// NSURLCache, in memory alone. When it is full, the oldest responses go first.

#import "../locking.h"
#import "internal.h"

// About what a response takes beside its body.
enum { Overhead = 2048 };

static pthread_mutex_t sharedLock;
static NSURLCache *shared;

@implementation NSURLCache {
  pthread_mutex_t _lock;
  NSMutableDictionary<NSString *, NSCachedURLResponse *> *_responses;
  NSMutableArray<NSString *> *_keysByAge;
  NSUInteger _usage, _capacity;
}

@synthesize diskCapacity;

+ (NSURLCache *)sharedURLCache {
  HOLD(sharedLock);
  return shared = shared
                      ?: [[NSURLCache alloc] initWithMemoryCapacity:4 << 20
                                                       diskCapacity:20 << 20
                                                           diskPath:nil];
}

+ (void)setSharedURLCache:(NSURLCache *)cache {
  HOLD(sharedLock);
  shared = cache;
}

- (instancetype)initWithMemoryCapacity:(NSUInteger)memory
                          diskCapacity:(NSUInteger)disk
                              diskPath:(NSString *)path {
  if (!(self = [super init]))
    return nil;
  _responses = [NSMutableDictionary new];
  _keysByAge = [NSMutableArray new];
  _capacity = memory;
  diskCapacity = disk;
  return self;
}

// One user's response must not answer another's request.
static NSString *keyOf(NSURLRequest *request) {
  return [NSString stringWithFormat:@"%@ %@ %@", request.HTTPMethod, request.URL.absoluteString,
                                    [request valueForHTTPHeaderField:@"Authorization"]];
}

// The lock is held for these two.
static void drop(NSURLCache *self, NSString *key) {
  NSCachedURLResponse *response = self->_responses[key];
  if (!response)
    return;
  self->_usage -= response.data.length + Overhead;
  [self->_responses removeObjectForKey:key];
  [self->_keysByAge removeObjectAtIndex:[self->_keysByAge indexOfObject:key]];
}

static void shrinkTo(NSURLCache *self, NSUInteger usage) {
  while (self->_usage > usage)
    drop(self, self->_keysByAge.firstObject);
}

- (void)storeCachedResponse:(NSCachedURLResponse *)response forRequest:(NSURLRequest *)request {
  NSString *key = keyOf(request);
  NSUInteger size = response.data.length + Overhead;
  HOLD(_lock);
  drop(self, key);
  if (!response || response.storagePolicy == NSURLCacheStorageNotAllowed || size > _capacity)
    return;
  shrinkTo(self, _capacity - size);
  _responses[key] = response;
  [_keysByAge addObject:key];
  _usage += size;
}

- (NSCachedURLResponse *)cachedResponseForRequest:(NSURLRequest *)request {
  HOLD(_lock);
  return _responses[keyOf(request)];
}

- (void)removeCachedResponseForRequest:(NSURLRequest *)request {
  HOLD(_lock);
  drop(self, keyOf(request));
}

- (void)removeAllCachedResponses {
  HOLD(_lock);
  shrinkTo(self, 0);
}

- (NSUInteger)memoryCapacity {
  HOLD(_lock);
  return _capacity;
}

- (void)setMemoryCapacity:(NSUInteger)capacity {
  HOLD(_lock);
  shrinkTo(self, _capacity = capacity);
}

- (NSUInteger)currentMemoryUsage {
  HOLD(_lock);
  return _usage;
}

- (NSUInteger)currentDiskUsage {
  return 0;
}

@end

@implementation NSURLCache (NSURLSessionTaskAdditions)

- (void)storeCachedResponse:(NSCachedURLResponse *)response
                forDataTask:(NSURLSessionDataTask *)task {
  [self storeCachedResponse:response forRequest:task.currentRequest];
}

- (NSCachedURLResponse *)cachedResponseForDataTask:(NSURLSessionDataTask *)task {
  return [self cachedResponseForRequest:task.currentRequest];
}

- (void)removeCachedResponseForDataTask:(NSURLSessionDataTask *)task {
  [self removeCachedResponseForRequest:task.currentRequest];
}

@end
