/* Random bytes that are fit for keys. */
#ifndef HERALD_COMMON_RANDOM_H
#define HERALD_COMMON_RANDOM_H

#include <CommonCrypto/CommonCryptoError.h>

typedef CCCryptorStatus CCRNGStatus;

__BEGIN_DECLS

CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count);

__END_DECLS

#endif
