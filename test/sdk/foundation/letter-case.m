// The SDK's headers are found in any letter case, and a framework that is absent stays so.
// RUN: %foundation_cc -fsyntax-only %s
// RUN: %foundation/bin/herald-cc -Wall -Werror -fsyntax-only %s
// RUN: rm -rf %t.cache && %foundation_cc -fmodules -fmodules-cache-path=%t.cache -fsyntax-only %s

#import <Foundation/Foundation.h>
#import <Foundation/foundation.h>
#import <ObjC/Runtime.h>
#import <commoncrypto/commondigest.h>
#import <foundation/NSSTRING.h>
#import <targetConditionals.h>

#if __has_include(<UIKit/UIKit.h>) || __has_include(<Foundation/NoSuchHeader.h>)
#error A header that does not exist was found.
#endif

NSUInteger length(NSString *text) { return text.length + CC_MD5_DIGEST_LENGTH; }
