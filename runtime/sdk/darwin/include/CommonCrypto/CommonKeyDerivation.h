/* Makes keys out of passwords. */
#ifndef HERALD_COMMON_KEY_DERIVATION_H
#define HERALD_COMMON_KEY_DERIVATION_H

#include <CommonCrypto/CommonCryptoError.h>
#include <CommonCrypto/CommonHMAC.h>

enum { kCCPBKDF2 = 2 };
typedef uint32_t CCPBKDFAlgorithm;

enum {
  kCCPRFHmacAlgSHA1 = 1,
  kCCPRFHmacAlgSHA224,
  kCCPRFHmacAlgSHA256,
  kCCPRFHmacAlgSHA384,
  kCCPRFHmacAlgSHA512
};
typedef uint32_t CCPseudoRandomAlgorithm;

__BEGIN_DECLS

/* Returns kCCSuccess or kCCParamError. */
int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password, size_t passwordLength,
                         const uint8_t *salt, size_t saltLength, CCPseudoRandomAlgorithm function,
                         unsigned rounds, uint8_t *key, size_t keyLength);

__END_DECLS

#endif
