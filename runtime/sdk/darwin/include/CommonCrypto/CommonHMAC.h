/* Keyed digests. A result is as long as the algorithm's digest, and a context may be copied. */
#ifndef HERALD_COMMON_HMAC_H
#define HERALD_COMMON_HMAC_H

#include <CommonCrypto/CommonDigest.h>
#include <stddef.h>

enum {
  kCCHmacAlgSHA1,
  kCCHmacAlgMD5,
  kCCHmacAlgSHA256,
  kCCHmacAlgSHA384,
  kCCHmacAlgSHA512,
  kCCHmacAlgSHA224
};
typedef uint32_t CCHmacAlgorithm;

typedef struct {
  CCHmacAlgorithm algorithm;
  CC_SHA512_CTX outer, inner, state;
} CCHmacContext;

__BEGIN_DECLS

/* These cannot return an error, so an unknown algorithm ends the program. */
void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *data,
            size_t length, void *result);
void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key,
                size_t keyLength);
void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length);
void CCHmacFinal(CCHmacContext *context, void *result);

__END_DECLS

#endif
