// Of CFNetwork there are HTTP messages and error codes: no proxies, hosts, services or HTTP
// streams.
#pragma once

#include <CFNetwork/CFHTTPMessage.h>
#include <CFNetwork/CFNetworkErrors.h>
#include <CoreFoundation/CoreFoundation.h>
