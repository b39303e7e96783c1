// An HTTP/1 request or response, which is built up or parsed from bytes. The body is kept as it
// came.
#pragma once

#include <CoreFoundation/CoreFoundation.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_TYPE(id) __CFHTTPMessage *CFHTTPMessageRef;

CF_EXPORT const CFStringRef kCFHTTPVersion1_0;
CF_EXPORT const CFStringRef kCFHTTPVersion1_1;

CF_EXPORT CFHTTPMessageRef CFHTTPMessageCreateRequest(CFAllocatorRef allocator, CFStringRef method,
                                                      CFURLRef url, CFStringRef version);
// A null description stands for the usual one.
CF_EXPORT CFHTTPMessageRef CFHTTPMessageCreateResponse(CFAllocatorRef allocator, CFIndex status,
                                                       CFStringRef description,
                                                       CFStringRef version);
CF_EXPORT CFHTTPMessageRef CFHTTPMessageCreateEmpty(CFAllocatorRef allocator, Boolean isRequest);

// Returns false if the header is malformed. The bytes after the header are added to the body.
CF_EXPORT Boolean CFHTTPMessageAppendBytes(CFHTTPMessageRef message, const UInt8 *bytes,
                                           CFIndex count);
CF_EXPORT Boolean CFHTTPMessageIsHeaderComplete(CFHTTPMessageRef message);
CF_EXPORT CFDataRef CFHTTPMessageCopySerializedMessage(CFHTTPMessageRef message);

CF_EXPORT Boolean CFHTTPMessageIsRequest(CFHTTPMessageRef message);
CF_EXPORT CFStringRef CFHTTPMessageCopyVersion(CFHTTPMessageRef message);
CF_EXPORT CFStringRef CFHTTPMessageCopyRequestMethod(CFHTTPMessageRef message);
// For a parsed request, this is relative to the Host field.
CF_EXPORT CFURLRef CFHTTPMessageCopyRequestURL(CFHTTPMessageRef message);
CF_EXPORT CFIndex CFHTTPMessageGetResponseStatusCode(CFHTTPMessageRef message);
CF_EXPORT CFStringRef CFHTTPMessageCopyResponseStatusLine(CFHTTPMessageRef message);

// The case of a field's name does not matter. A null value removes the field.
CF_EXPORT CFStringRef CFHTTPMessageCopyHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name);
CF_EXPORT void CFHTTPMessageSetHeaderFieldValue(CFHTTPMessageRef message, CFStringRef name,
                                                CFStringRef value);
// The keys are spelled as each field first was.
CF_EXPORT CFDictionaryRef CFHTTPMessageCopyAllHeaderFields(CFHTTPMessageRef message);

CF_EXPORT CFDataRef CFHTTPMessageCopyBody(CFHTTPMessageRef message);
CF_EXPORT void CFHTTPMessageSetBody(CFHTTPMessageRef message, CFDataRef body);

CF_IMPLICIT_BRIDGING_DISABLED
