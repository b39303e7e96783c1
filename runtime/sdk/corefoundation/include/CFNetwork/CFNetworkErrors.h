// The codes of failed requests, which are also those of NSURLErrorDomain.
#pragma once

#include <CoreFoundation/CFBase.h>

CF_EXPORT const CFStringRef kCFErrorDomainCFNetwork;

typedef CF_ENUM(int, CFNetworkErrors) {
  kCFHostErrorHostNotFound = 1,
  kCFHostErrorUnknown = 2,
  kCFURLErrorUnknown = -998,
  kCFURLErrorCancelled = -999,
  kCFURLErrorBadURL = -1000,
  kCFURLErrorTimedOut = -1001,
  kCFURLErrorUnsupportedURL = -1002,
  kCFURLErrorCannotFindHost = -1003,
  kCFURLErrorCannotConnectToHost = -1004,
  kCFURLErrorNetworkConnectionLost = -1005,
  kCFURLErrorDNSLookupFailed = -1006,
  kCFURLErrorHTTPTooManyRedirects = -1007,
  kCFURLErrorResourceUnavailable = -1008,
  kCFURLErrorNotConnectedToInternet = -1009,
  kCFURLErrorBadServerResponse = -1011,
  kCFURLErrorUserCancelledAuthentication = -1012,
  kCFURLErrorUserAuthenticationRequired = -1013,
  kCFURLErrorSecureConnectionFailed = -1200,
};
