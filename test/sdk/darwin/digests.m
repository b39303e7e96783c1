// Digests, keyed digests and derived keys are the standard ones, and their contexts can be copied.
// RUN: %build_with_foundation && %run %t > %t.out
// RUN: python3 %S/Inputs/digests.py | diff - %t.out

#include "hex.h"
#include <CommonCrypto/CommonCrypto.h>

static uint8_t result[70];

static void showKeyed(CCHmacAlgorithm algorithm, size_t length, CCPseudoRandomAlgorithm function) {
  CCHmacContext context;
  CCHmacInit(&context, algorithm, "key", 3);
  CCHmacUpdate(&context, "ab", 2);
  CCHmacContext copy = context;
  CCHmacUpdate(&context, "other", 5);
  CCHmacUpdate(&copy, "cdef", 4);
  CCHmacFinal(&copy, result);
  showHex("hmac", result, length);
  if (CCKeyDerivationPBKDF(kCCPBKDF2, "password", 8, (const uint8_t *)"salt", 4, function, 10,
                           result, sizeof result) == kCCSuccess)
    showHex("key", result, sizeof result);
}

#define SHOW(label, name, Context, function)                                                       \
  do {                                                                                             \
    showHex(label, CC_##name("abcdef", 6, result), CC_##name##_DIGEST_LENGTH);                     \
    Context context;                                                                               \
    CC_##name##_Init(&context);                                                                    \
    CC_##name##_Update(&context, "ab", 2);                                                         \
    Context copy = context;                                                                        \
    CC_##name##_Update(&copy, "cdef", 4);                                                          \
    uint8_t digest[CC_##name##_DIGEST_LENGTH];                                                     \
    CC_##name##_Final(digest, &copy);                                                              \
    showHex(label, digest, sizeof digest);                                                         \
    showKeyed(kCCHmacAlg##name, sizeof digest, function);                                          \
  } while (0)

int main(void) {
  SHOW("md5", MD5, CC_MD5_CTX, 0);
  SHOW("sha1", SHA1, CC_SHA1_CTX, kCCPRFHmacAlgSHA1);
  SHOW("sha224", SHA224, CC_SHA256_CTX, kCCPRFHmacAlgSHA224);
  SHOW("sha256", SHA256, CC_SHA256_CTX, kCCPRFHmacAlgSHA256);
  SHOW("sha384", SHA384, CC_SHA512_CTX, kCCPRFHmacAlgSHA384);
  SHOW("sha512", SHA512, CC_SHA512_CTX, kCCPRFHmacAlgSHA512);
  showHex("md2", CC_MD2("abc", 3, result), CC_MD2_DIGEST_LENGTH);
  showHex("md4", CC_MD4("abc", 3, result), CC_MD4_DIGEST_LENGTH);
}
