// One HTTP request and its response, as a transfer of libcurl's.

#import "connections.h"
#import "http-rules.h"

#include <fcntl.h>

@implementation HeraldHTTPProtocol {
  CURL *_transfer;
  HeraldConnections *_connections;
  struct curl_slist *_requestHeaders;
  char _failure[CURL_ERROR_SIZE];
  NSSet<NSString *> *_offeredCookies;
  BOOL _hasConnection;

  // What is being sent: the whole body, or the latest piece of its stream.
  NSData *_piece;
  NSUInteger _pieceOffset;
  NSInputStream *_stream;
  dispatch_queue_t _streamQueue;
  BOOL _isWaitingForStream;
  int64_t _bodyLength, _sentLength;

  NSInteger _status;
  NSMutableDictionary<NSString *, NSString *> *_responseHeaders;
  NSString *_lastHeader;
  BOOL _hasReportedResponse;
}

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
  return [@[ @"http", @"https" ] containsObject:request.URL.scheme.lowercaseString ?: @""];
}

+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request {
  return request;
}

- (NSURLSessionConfiguration *)settings {
  return self.task.owningSession.settings;
}

- (void)failWithCode:(NSInteger)code reason:(NSString *)reason {
  [self.client URLProtocol:self didFailWithError:makeURLError(code, self.request.URL, reason)];
}

- (void)setPaused:(BOOL)paused {
  if (_paused == paused)
    return;
  _paused = paused;
  [self updatePause];
}

- (void)updatePause {
  if (_transfer)
    curl.easy_pause(_transfer,
                    (_paused ? CURLPAUSE_ALL : 0) | (_isWaitingForStream ? CURLPAUSE_SEND : 0));
}

// MARK: The request's body

// A stream may block, so another thread reads it while the sending is paused.
- (void)readStream {
  _isWaitingForStream = YES;
  NSInputStream *stream = _stream;
  _streamQueue = _streamQueue ?: dispatch_queue_create("NSURLSession body", DISPATCH_QUEUE_SERIAL);
  dispatch_async(_streamQueue, ^{
    if (stream.streamStatus == NSStreamStatusNotOpen)
      [stream open];
    NSMutableData *piece = [NSMutableData dataWithLength:1 << 16];
    // To read a stream that has failed to open would replace its error.
    NSInteger count = stream.streamStatus == NSStreamStatusError
                          ? -1
                          : [stream read:piece.mutableBytes maxLength:piece.length];
    piece.length = MAX(count, 0);
    NSError *error = stream.streamError;
    // One of Base's pipes has nothing to give yet, and does not wait for it.
    if (count < 0 && !error && stream.streamStatus == NSStreamStatusOpen) {
      usleep(1000);
    } else if (count <= 0) {
      [stream close];
    }
    BOOL hasEnded = count <= 0 && stream.streamStatus != NSStreamStatusOpen;
    onLoadingThread(^{
      if (count < 0 && hasEnded) {
        [self failWithCode:NSURLErrorRequestBodyStreamExhausted
                    reason:[NSString stringWithFormat:@"cannot read the request's body: %@",
                                                      error.localizedDescription]];
        return;
      }
      self->_piece = piece;
      self->_pieceOffset = 0;
      self->_stream = hasEnded ? nil : stream;
      self->_isWaitingForStream = NO;
      [self updatePause];
    });
  });
}

static size_t supplyBody(char *buffer, size_t size, size_t count, void *context) {
  HeraldHTTPProtocol *self = (__bridge id)context;
  count = MIN(size * count, self->_piece.length - self->_pieceOffset);
  if (count == 0 && self->_stream) {
    if (!self->_isWaitingForStream)
      [self readStream];
    return CURL_READFUNC_PAUSE;
  }
  if (count > 0) {
    memcpy(buffer, (const char *)self->_piece.bytes + self->_pieceOffset, count);
    self->_pieceOffset += count;
    self->_sentLength += count;
    [(HeraldLoader *)self.client URLProtocol:self didSend:self->_sentLength of:self->_bodyLength];
  }
  return count;
}

// libcurl sends a request again if a connection that it had kept turns out to be closed.
static int rewindBody(void *context, curl_off_t offset, int origin) {
  HeraldHTTPProtocol *self = (__bridge id)context;
  if (self->_sentLength == offset)
    return CURL_SEEKFUNC_OK;
  if (self.request.HTTPBodyStream)
    return CURL_SEEKFUNC_CANTSEEK;
  self->_sentLength = self->_pieceOffset = offset;
  return CURL_SEEKFUNC_OK;
}

// MARK: The response

- (void)reportResponse {
  if (_hasReportedResponse || _status == 0)
    return;
  _hasReportedResponse = YES;
  NSURLRequest *request = self.request;
  NSHTTPURLResponse *response = [[NSHTTPURLResponse alloc] initWithURL:request.URL
                                                            statusCode:_status
                                                           HTTPVersion:@"HTTP/1.1"
                                                          headerFields:_responseHeaders];
  if (_offeredCookies &&
      acceptsCookies(self.settings.HTTPCookieAcceptPolicy, request.URL, request.mainDocumentURL))
    saveCookies(_transfer, _offeredCookies, self.settings.HTTPCookieStorage, request);

  if (_credential && _credential.persistence != NSURLCredentialPersistenceNone && _status != 401)
    [self.settings.URLCredentialStorage setDefaultCredential:_credential
                                          forProtectionSpace:_challenge.protectionSpace];

  NSURLRequest *redirection = redirectionFrom(response, request);
  if (redirection)
    [self.client URLProtocol:self wasRedirectedToRequest:redirection redirectResponse:response];
  NSURLProtectionSpace *space = protectionSpaceOf(response);
  if (space) {
    NSURLAuthenticationChallenge *challenge = [[NSURLAuthenticationChallenge alloc]
        initWithProtectionSpace:space
             proposedCredential:[self.settings.URLCredentialStorage
                                    defaultCredentialForProtectionSpace:space]
           previousFailureCount:_challenge ? _challenge.previousFailureCount + 1 : 0
                failureResponse:response
                          error:nil
                         sender:nil];
    [self.client URLProtocol:self didReceiveAuthenticationChallenge:challenge];
  }
  [self.client URLProtocol:self
        didReceiveResponse:response
        cacheStoragePolicy:NSURLCacheStorageAllowed];
}

static NSString *trimmed(NSString *text) {
  return [text stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet];
}

- (void)addHeader:(NSString *)line {
  // An indented line continues the one before.
  if (_lastHeader && ([line hasPrefix:@" "] || [line hasPrefix:@"\t"])) {
    _responseHeaders[_lastHeader] =
        [_responseHeaders[_lastHeader] stringByAppendingString:trimmed(line)];
    return;
  }
  NSUInteger colon = [line rangeOfString:@":"].location;
  if (colon == NSNotFound)
    return;
  NSString *name = [line substringToIndex:colon];
  NSString *value = trimmed([line substringFromIndex:colon + 1]);
  // HTTP/2 has names in small letters, and programs look for "Set-Cookie".
  if ([name isEqual:name.lowercaseString])
    name = [[[name componentsSeparatedByString:@"-"] valueForKey:@"capitalizedString"]
        componentsJoinedByString:@"-"];
  NSString *earlier = _responseHeaders[_lastHeader = name];
  _responseHeaders[name] = earlier ? [NSString stringWithFormat:@"%@, %@", earlier, value] : value;
}

static size_t takeHeader(char *bytes, size_t size, size_t count, void *context) {
  HeraldHTTPProtocol *self = (__bridge id)context;
  NSString *line = [[NSString alloc] initWithBytes:bytes length:count encoding:NSUTF8StringEncoding]
                       ?: [[NSString alloc] initWithBytes:bytes
                                                   length:count
                                                 encoding:NSISOLatin1StringEncoding];
  if ([line hasPrefix:@"HTTP/"]) {
    self->_responseHeaders = [NSMutableDictionary new];
    self->_lastHeader = nil;
    self->_status = 0;
  } else if (bytes[0] != '\r' && bytes[0] != '\n') {
    [self addHeader:line];
  } else {
    long status;
    curl.easy_getinfo(self->_transfer, CURLINFO_RESPONSE_CODE, &status);
    self->_status = status >= 200 ? status : 0;
    // libcurl may answer a refusal by itself. The last response is then the one with a body.
    if (status != 401)
      [self reportResponse];
  }
  return count;
}

static size_t takeBody(char *bytes, size_t size, size_t count, void *context) {
  HeraldHTTPProtocol *self = (__bridge id)context;
  [self reportResponse];
  [self.client URLProtocol:self didLoadData:[NSData dataWithBytes:bytes length:count]];
  return count;
}

static NSInteger errorCodeFor(CURLcode code) {
  switch (code) {
  case CURLE_URL_MALFORMAT:
    return NSURLErrorBadURL;
  case CURLE_COULDNT_RESOLVE_HOST:
  case CURLE_COULDNT_RESOLVE_PROXY:
    return NSURLErrorCannotFindHost;
  case CURLE_COULDNT_CONNECT:
    return NSURLErrorCannotConnectToHost;
  case CURLE_OPERATION_TIMEDOUT:
    return NSURLErrorTimedOut;
  case CURLE_GOT_NOTHING:
  case CURLE_PARTIAL_FILE:
  case CURLE_SEND_ERROR:
  case CURLE_RECV_ERROR:
  case CURLE_HTTP2_STREAM:
    return NSURLErrorNetworkConnectionLost;
  case CURLE_UNSUPPORTED_PROTOCOL:
  case CURLE_WEIRD_SERVER_REPLY:
  case CURLE_HTTP2:
    return NSURLErrorCannotParseResponse;
  case CURLE_BAD_CONTENT_ENCODING:
    return NSURLErrorCannotDecodeContentData;
  case CURLE_READ_ERROR:
  case CURLE_SEND_FAIL_REWIND:
    return NSURLErrorRequestBodyStreamExhausted;
  case CURLE_PEER_FAILED_VERIFICATION:
    return NSURLErrorServerCertificateUntrusted;
  case CURLE_SSL_CONNECT_ERROR:
  case CURLE_SSL_CACERT_BADFILE:
    return NSURLErrorSecureConnectionFailed;
  default:
    return NSURLErrorUnknown;
  }
}

- (void)transferEnded:(int)code {
  [self reportResponse];
  if (code == CURLE_OK)
    [self.client URLProtocolDidFinishLoading:self];
  else
    [self failWithCode:errorCodeFor(code)
                reason:[NSString stringWithCString:*_failure ? _failure : curl.easy_strerror(code)
                                          encoding:NSISOLatin1StringEncoding]];
}

// MARK: Starting and stopping

#define SET(option, value) curl.easy_setopt(_transfer, CURLOPT_##option, value)

- (BOOL)isWaitingForConnection {
  return _transfer && !_hasConnection;
}

// libcurl calls at least one of these three once the transfer's turn has come.
static int willResolve(void *resolver, void *reserved, void *context) {
  ((__bridge HeraldHTTPProtocol *)context)->_hasConnection = YES;
  return 0;
}

static int willSend(void *context, char *remote, char *local, int remotePort, int localPort) {
  return willResolve(NULL, NULL, context);
}

static int willConnect(void *context, curl_socket_t socket, curlsocktype purpose) {
  // A child process must not keep the connection open.
  fcntl(socket, F_SETFD, FD_CLOEXEC);
  return willResolve(NULL, NULL, context);
}

// Returns NO if a line break in the request's text would let it pass for more of the request.
- (BOOL)setHeadersAndBody {
  NSURLRequest *request = self.request;
  NSString *method = request.HTTPMethod ?: @"GET";
  BOOL isSafe = !strpbrk(method.UTF8String, " \r\n");
  _stream = request.HTTPBodyStream;
  _piece = _stream ? nil : request.HTTPBody;
  NSString *givenLength = [request valueForHTTPHeaderField:@"Content-Length"];
  _bodyLength = !_stream ? _piece.length : givenLength ? givenLength.longLongValue : -1;
  if ([method isEqual:@"HEAD"]) {
    SET(NOBODY, 1L);
  } else if (_bodyLength != 0 || [@[ @"POST", @"PUT", @"PATCH" ] containsObject:method]) {
    SET(POST, 1L);
    SET(POSTFIELDSIZE_LARGE, (curl_off_t)_bodyLength);
  }
  SET(CUSTOMREQUEST, method.UTF8String);

  // A Mac sends a body without first asking whether it is wanted.
  _requestHeaders = curl.slist_append(NULL, "Expect:");
  NSDictionary<NSString *, NSString *> *headers = request.allHTTPHeaderFields;
  for (NSString *name in headers) {
    NSString *value = headers[name].description;
    // libcurl takes "Name;" for a header with no value.
    const char *line =
        [name stringByAppendingFormat:value.length ? @": %@" : @";%@", value].UTF8String;
    isSafe &= !strpbrk(line, "\r\n");
    if ([name caseInsensitiveCompare:@"Content-Length"] != NSOrderedSame)
      _requestHeaders = curl.slist_append(_requestHeaders, line);
  }
  SET(HTTPHEADER, _requestHeaders);
  return isSafe;
}

- (void)setIdentity {
  NSURLRequest *request = self.request;
  NSHTTPCookieStorage *cookies = self.settings.HTTPCookieStorage;
  if (cookies && request.HTTPShouldHandleCookies) {
    BOOL sends = self.settings.HTTPShouldSetCookies && ![request valueForHTTPHeaderField:@"Cookie"];
    _offeredCookies = offerCookies(_transfer, sends ? [cookies cookiesForURL:request.URL] : nil);
  }
  SET(USERAGENT,
      [NSProcessInfo.processInfo.processName stringByAppendingString:@" Herald"].UTF8String);
  // libcurl leaves it to its callers to read this usual name for more certificates to trust.
  if (getenv("SSL_CERT_FILE"))
    SET(CAINFO, getenv("SSL_CERT_FILE"));
  if (!_credential)
    return;
  NSString *method = _challenge.protectionSpace.authenticationMethod;
  SET(HTTPAUTH, [method isEqual:NSURLAuthenticationMethodHTTPDigest] ? CURLAUTH_DIGEST
                : [method isEqual:NSURLAuthenticationMethodNTLM]     ? CURLAUTH_NTLM
                                                                     : CURLAUTH_BASIC);
  SET(USERNAME, _credential.user.UTF8String);
  SET(PASSWORD, _credential.password.UTF8String);
}

- (void)startLoading {
  NSString *obstacle = loadCurl();
  if (obstacle) {
    [self failWithCode:NSURLErrorCannotLoadFromNetwork reason:obstacle];
    return;
  }
  _transfer = curl.easy_init();
  void *context = (__bridge void *)self;
  SET(URL, self.request.URL.absoluteString.UTF8String);
  SET(PRIVATE, context);
  SET(ERRORBUFFER, _failure);
  SET(NOSIGNAL, 1L);
  SET(ACCEPT_ENCODING, "");
  SET(BUFFERSIZE, 1L << 17);
  SET(SUPPRESS_CONNECT_HEADERS, 1L);
  SET(READFUNCTION, supplyBody), SET(READDATA, context);
  SET(SEEKFUNCTION, rewindBody), SET(SEEKDATA, context);
  SET(HEADERFUNCTION, takeHeader), SET(HEADERDATA, context);
  SET(WRITEFUNCTION, takeBody), SET(WRITEDATA, context);
  SET(RESOLVER_START_FUNCTION, willResolve), SET(RESOLVER_START_DATA, context);
  SET(SOCKOPTFUNCTION, willConnect), SET(SOCKOPTDATA, context);
  SET(PREREQFUNCTION, willSend), SET(PREREQDATA, context);
  [self setIdentity];
  if (![self setHeadersAndBody]) {
    [self failWithCode:NSURLErrorBadURL
                reason:@"The request's method or headers hold a line break."];
    return;
  }
  NSURLSession *session = self.task.owningSession;
  _connections = session.connections =
      session.connections
          ?: [[HeraldConnections alloc]
                 initWithMostPerHost:self.settings.HTTPMaximumConnectionsPerHost];
  [_connections add:_transfer];
}

- (void)stopLoading {
  if (!_transfer)
    return;
  [_connections remove:_transfer];
  curl.easy_cleanup(_transfer);
  curl.slist_free_all(_requestHeaders);
  _transfer = NULL;
  _connections = nil;
  // libcurl does not read to the end of a stream whose length it knows, nor after a failure.
  NSInputStream *stream = self.request.HTTPBodyStream;
  if (_streamQueue)
    dispatch_async(_streamQueue, ^{
      if (stream.streamStatus != NSStreamStatusClosed)
        [stream close];
    });
}

@end
