// What a Mac's headers bring in with them, on which code relies without knowing it.

// EXTENDS: NSArray.h
#import <Foundation/NSValue.h>

// EXTENDS: NSData.h
#import <Foundation/NSValue.h>

// EXTENDS: Foundation.h
#include <CFNetwork/CFNetwork.h>
#include <pthread.h>
#if __has_include(<Security/SecRandom.h>)
#include <Security/Security.h>
#endif
