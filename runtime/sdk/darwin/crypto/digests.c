// CommonCrypto's digests, and the keyed digests and key derivation that are built on them.

#include <CommonCrypto/CommonKeyDerivation.h>
#include <nettle/hmac.h>
#include <nettle/md2.h>
#include <nettle/md4.h>
#include <nettle/pbkdf2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEFINE_DIGEST(name, Context, hash)                                                         \
  _Static_assert(sizeof(Context) >= sizeof(struct hash##_ctx), "Nettle's state must fit.");        \
  int name##_Init(Context *state) {                                                                \
    nettle_##hash.init(state);                                                                     \
    return 1;                                                                                      \
  }                                                                                                \
  int name##_Update(Context *state, const void *data, CC_LONG length) {                            \
    nettle_##hash.update(state, length, data);                                                     \
    return 1;                                                                                      \
  }                                                                                                \
  int name##_Final(unsigned char *digest, Context *state) {                                        \
    nettle_##hash.digest(state, name##_DIGEST_LENGTH, digest);                                     \
    return 1;                                                                                      \
  }                                                                                                \
  unsigned char *name(const void *data, CC_LONG length, unsigned char *digest) {                   \
    if (!digest || (!data && length > 0))                                                          \
      return NULL;                                                                                 \
    Context state;                                                                                 \
    name##_Init(&state);                                                                           \
    name##_Update(&state, data, length);                                                           \
    name##_Final(digest, &state);                                                                  \
    return digest;                                                                                 \
  }

DEFINE_DIGEST(CC_MD2, CC_MD2_CTX, md2)
DEFINE_DIGEST(CC_MD4, CC_MD4_CTX, md4)
DEFINE_DIGEST(CC_MD5, CC_MD5_CTX, md5)
DEFINE_DIGEST(CC_SHA1, CC_SHA1_CTX, sha1)
DEFINE_DIGEST(CC_SHA224, CC_SHA256_CTX, sha224)
DEFINE_DIGEST(CC_SHA256, CC_SHA256_CTX, sha256)
DEFINE_DIGEST(CC_SHA384, CC_SHA512_CTX, sha384)
DEFINE_DIGEST(CC_SHA512, CC_SHA512_CTX, sha512)

static const struct nettle_hash *const hashes[] = {
    [kCCHmacAlgSHA1] = &nettle_sha1,     [kCCHmacAlgMD5] = &nettle_md5,
    [kCCHmacAlgSHA256] = &nettle_sha256, [kCCHmacAlgSHA384] = &nettle_sha384,
    [kCCHmacAlgSHA512] = &nettle_sha512, [kCCHmacAlgSHA224] = &nettle_sha224,
};

void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key,
                size_t keyLength) {
  if (algorithm >= sizeof hashes / sizeof *hashes) {
    fprintf(stderr, "CCHmac: %u is not an algorithm. Pass a kCCHmacAlg constant.\n", algorithm);
    abort();
  }
  context->algorithm = algorithm;
  hmac_set_key(&context->outer, &context->inner, &context->state, hashes[algorithm], keyLength,
               key);
}

static void update(void *opaque, size_t length, const uint8_t *data) {
  CCHmacContext *context = opaque;
  hmac_update(&context->state, hashes[context->algorithm], length, data);
}

static void finish(void *opaque, size_t length, uint8_t *result) {
  CCHmacContext *context = opaque;
  hmac_digest(&context->outer, &context->inner, &context->state, hashes[context->algorithm], length,
              result);
}

void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length) {
  update(context, length, data);
}

void CCHmacFinal(CCHmacContext *context, void *result) {
  finish(context, hashes[context->algorithm]->digest_size, result);
}

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *data,
            size_t length, void *result) {
  CCHmacContext context;
  CCHmacInit(&context, algorithm, key, keyLength);
  CCHmacUpdate(&context, data, length);
  CCHmacFinal(&context, result);
  explicit_bzero(&context, sizeof context);
}

int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password, size_t passwordLength,
                         const uint8_t *salt, size_t saltLength, CCPseudoRandomAlgorithm function,
                         unsigned rounds, uint8_t *key, size_t keyLength) {
  static const CCHmacAlgorithm digests[] = {
      [kCCPRFHmacAlgSHA1] = kCCHmacAlgSHA1,     [kCCPRFHmacAlgSHA224] = kCCHmacAlgSHA224,
      [kCCPRFHmacAlgSHA256] = kCCHmacAlgSHA256, [kCCPRFHmacAlgSHA384] = kCCHmacAlgSHA384,
      [kCCPRFHmacAlgSHA512] = kCCHmacAlgSHA512,
  };
  if (algorithm != kCCPBKDF2 || function < kCCPRFHmacAlgSHA1 || function > kCCPRFHmacAlgSHA512 ||
      !password || (!salt && saltLength > 0) || rounds == 0 || !key || keyLength == 0)
    return kCCParamError;
  CCHmacContext context;
  CCHmacInit(&context, digests[function], password, passwordLength);
  pbkdf2(&context, update, finish, hashes[context.algorithm]->digest_size, rounds, saltLength, salt,
         keyLength, key);
  explicit_bzero(&context, sizeof context);
  return kCCSuccess;
}
