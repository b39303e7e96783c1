// CFHTTPMessage writes and parses HTTP, in pieces of any length, and extensions give media types.
// RUN: %build_with_foundation && %run %t | %check

#import <Cocoa/Cocoa.h>
#import <CoreServices/CoreServices.h>

static void show(CFTypeRef owned) {
  id object = CFBridgingRelease(owned);
  if ([object isKindOfClass:NSData.class])
    object = [[[NSString alloc] initWithData:object encoding:NSUTF8StringEncoding]
        stringByReplacingOccurrencesOfString:@"\r\n"
                                  withString:@"|"];
  else if ([object isKindOfClass:NSURL.class])
    object = [object absoluteString];
  puts(object ? [object UTF8String] : "null");
}

static CFHTTPMessageRef parse(Boolean isRequest, const char *text, size_t step) {
  CFHTTPMessageRef message = (void *)CFAutorelease(CFHTTPMessageCreateEmpty(NULL, isRequest));
  for (; *text; text += strnlen(text, step))
    if (!CFHTTPMessageAppendBytes(message, (const UInt8 *)text, strnlen(text, step)))
      return NULL;
  return message;
}

static void showMediaType(CFStringRef extension) {
  CFStringRef type =
      UTTypeCreatePreferredIdentifierForTag(kUTTagClassFilenameExtension, extension, NULL);
  show(UTTypeCopyPreferredTagWithClass(type, kUTTagClassMIMEType));
  show(UTTypeCopyPreferredTagWithClass(type, kUTTagClassFilenameExtension));
  CFRelease(type);
}

int main(void) {
  @autoreleasepool {
    NSURL *url = [NSURL URLWithString:@"http://example.org:8080?a=%20#part"];
    CFHTTPMessageRef message =
        CFHTTPMessageCreateRequest(NULL, CFSTR("PUT"), (__bridge CFURLRef)url, kCFHTTPVersion1_1);
    CFHTTPMessageSetHeaderFieldValue(message, CFSTR("Gone"), CFSTR("1"));
    CFHTTPMessageSetHeaderFieldValue(message, CFSTR("Note"), CFSTR("old"));
    CFHTTPMessageSetHeaderFieldValue(message, CFSTR("NOTE"), CFSTR("a\nb: c"));
    CFHTTPMessageSetHeaderFieldValue(message, CFSTR("gone"), NULL);
    CFHTTPMessageSetBody(message, (__bridge CFDataRef)[NSData dataWithBytes:"body" length:4]);
    // CHECK: PUT /?a=%20 HTTP/1.1|Note: a b: c||body
    show(CFHTTPMessageCopySerializedMessage(message));
    CFRelease(message);

    message = CFHTTPMessageCreateResponse(NULL, 404, NULL, kCFHTTPVersion1_0);
    show(CFHTTPMessageCopyResponseStatusLine(message)); // CHECK: HTTP/1.0 404 Not Found
    CFRelease(message);

    const char *request =
        "GET /a?b HTTP/1.1\r\nHost: h\r\nX: 1\r\nx:2\r\n\t3\r\n\r\none\r\n\r\ntwo";
    message = parse(true, request, 1);
    show(CFHTTPMessageCopyRequestURL(message)); // CHECK: http://h/a?b
    show(CFHTTPMessageCopyHeaderFieldValue(message, CFSTR("x"))); // CHECK: 1, 2 3
    show(CFHTTPMessageCopyBody(message)); // CHECK: one||two
    // CHECK: GET /a?b HTTP/1.1|Host: h|X: 1, 2 3||one||two
    show(CFHTTPMessageCopySerializedMessage(parse(true, request, 100)));

    message = parse(false, "HTTP/1.1 101 Switching Protocols\r\nA: b\r\n", 7);
    assert(!CFHTTPMessageIsHeaderComplete(message));
    assert(CFHTTPMessageGetResponseStatusCode(message) == 101);
    assert([CFBridgingRelease(CFHTTPMessageCopyAllHeaderFields(message)) isEqual:@{@"A" : @"b"}]);
    assert(!parse(true, "nonsense\r\n", 3) && !parse(false, "HTTP/1.1 200 OK\r\nno colon\r\n", 3));

    showMediaType(CFSTR("JPG"));
    // CHECK: image/jpeg
    // CHECK: jpeg
    showMediaType(CFSTR("odd"));
    // CHECK: null
    // CHECK: odd
  }
}
