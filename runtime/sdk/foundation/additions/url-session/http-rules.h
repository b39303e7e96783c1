// What follows from an HTTP response's status and headers.

#import "internal.h"

#pragma GCC visibility push(hidden)

// The request to which the response redirects, or nil.
NSURLRequest *redirectionFrom(NSHTTPURLResponse *response, NSURLRequest *request);

// What the response wants a user name and a password for, or nil.
NSURLProtectionSpace *protectionSpaceOf(NSHTTPURLResponse *response);

#pragma GCC visibility pop
