// The built-in strings: enough for literals and -description in a program with no Foundation.
#pragma once

#import <objc/NSObject.h>

namespace herald {

// Returns an autoreleased string.
[[gnu::format(printf, 1, 2)]] NSString *stringWithFormat(const char *format, ...);

} // namespace herald
