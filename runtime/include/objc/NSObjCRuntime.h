/* NSObject's integer types. They are GNUstep Base's, unless that is a module, which needs this. */
#ifndef HERALD_NSOBJCRUNTIME_H
#define HERALD_NSOBJCRUNTIME_H

#include <objc/objc.h>
#if defined(__OBJC__) && OBJC_GNU_CONVENTIONS && !(OBJC_ABI_APPLE && __has_feature(modules)) &&    \
    __has_include(<Foundation/NSObjCRuntime.h>)
#include <Foundation/NSObjCRuntime.h>
#else

typedef long NSInteger;
typedef unsigned long NSUInteger;

#define NSINTEGER_DEFINED 1
#define NSIntegerMin LONG_MIN
#define NSIntegerMax LONG_MAX
#define NSUIntegerMax ULONG_MAX

#ifndef NS_DESIGNATED_INITIALIZER
#if __has_attribute(objc_designated_initializer)
#define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#else
#define NS_DESIGNATED_INITIALIZER
#endif
#endif

#endif

#endif
