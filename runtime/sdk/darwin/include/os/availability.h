/* Annotations that say which releases of Apple's systems have a declaration. None of those
   releases is Linux, so they expand to nothing, and `@available` is always true. */
#ifndef __OS_AVAILABILITY__
#define __OS_AVAILABILITY__
#pragma clang system_header

#define API_AVAILABLE(...)
#define API_AVAILABLE_BEGIN(...)
#define API_AVAILABLE_END
#define API_DEPRECATED(...)
#define API_DEPRECATED_BEGIN(...)
#define API_DEPRECATED_END
#define API_DEPRECATED_WITH_REPLACEMENT(...)
#define API_DEPRECATED_WITH_REPLACEMENT_BEGIN(...)
#define API_DEPRECATED_WITH_REPLACEMENT_END
#define API_UNAVAILABLE(...)
#define API_UNAVAILABLE_BEGIN(...)
#define API_UNAVAILABLE_END
#define SPI_AVAILABLE(...)
#define SPI_DEPRECATED(...)
#define API_TO_BE_DEPRECATED 100000

#endif
