/* The class of protocol objects. The protocol_ functions of <objc/runtime.h> look inside them. */
#ifndef HERALD_PROTOCOL_H
#define HERALD_PROTOCOL_H

#include <objc/runtime.h>

#if defined(__OBJC__) && !OBJC_ABI_APPLE

/* A Foundation declares NSObject for itself, so that name must not appear here. */
#include <objc/Object.h>

OBJC_HEADER_BEGIN

@interface Protocol : Object
@end

OBJC_HEADER_END

#elif defined(__OBJC__)

#include <objc/NSObject.h>

@interface Protocol : NSObject
@end

#endif

#endif
