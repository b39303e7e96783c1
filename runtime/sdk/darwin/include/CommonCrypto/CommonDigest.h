/* Message digests. Each has a function for one piece of data, which returns `digest`, and Init,
   Update and Final for several, which return 1. A context may be copied. */
#ifndef HERALD_COMMON_DIGEST_H
#define HERALD_COMMON_DIGEST_H
#pragma clang system_header

#include <stdint.h>
#include <sys/cdefs.h>

typedef uint32_t CC_LONG;
typedef uint64_t CC_LONG64;

#define CC_MD2_DIGEST_LENGTH 16
#define CC_MD2_BLOCK_BYTES 64
#define CC_MD4_DIGEST_LENGTH 16
#define CC_MD4_BLOCK_BYTES 64
#define CC_MD5_DIGEST_LENGTH 16
#define CC_MD5_BLOCK_BYTES 64
#define CC_SHA1_DIGEST_LENGTH 20
#define CC_SHA1_BLOCK_BYTES 64
#define CC_SHA224_DIGEST_LENGTH 28
#define CC_SHA224_BLOCK_BYTES 64
#define CC_SHA256_DIGEST_LENGTH 32
#define CC_SHA256_BLOCK_BYTES 64
#define CC_SHA384_DIGEST_LENGTH 48
#define CC_SHA384_BLOCK_BYTES 128
#define CC_SHA512_DIGEST_LENGTH 64
#define CC_SHA512_BLOCK_BYTES 128

/* clang-format off */
typedef struct CC_MD2state_st { uint64_t opaque[12]; } CC_MD2_CTX;
typedef struct CC_MD4state_st { uint64_t opaque[12]; } CC_MD4_CTX;
typedef struct CC_MD5state_st { uint64_t opaque[12]; } CC_MD5_CTX;
typedef struct CC_SHA1state_st { uint64_t opaque[13]; } CC_SHA1_CTX;
typedef struct CC_SHA256state_st { uint64_t opaque[14]; } CC_SHA256_CTX;
typedef struct CC_SHA512state_st { uint64_t opaque[27]; } CC_SHA512_CTX;
/* clang-format on */

#define __HERALD_DIGEST(name, context)                                                             \
  unsigned char *name(const void *data, CC_LONG length, unsigned char *digest);                    \
  int name##_Init(context *state);                                                                 \
  int name##_Update(context *state, const void *data, CC_LONG length);                             \
  int name##_Final(unsigned char *digest, context *state)

__BEGIN_DECLS

__HERALD_DIGEST(CC_MD2, CC_MD2_CTX);
__HERALD_DIGEST(CC_MD4, CC_MD4_CTX);
__HERALD_DIGEST(CC_MD5, CC_MD5_CTX);
__HERALD_DIGEST(CC_SHA1, CC_SHA1_CTX);
__HERALD_DIGEST(CC_SHA224, CC_SHA256_CTX);
__HERALD_DIGEST(CC_SHA256, CC_SHA256_CTX);
__HERALD_DIGEST(CC_SHA384, CC_SHA512_CTX);
__HERALD_DIGEST(CC_SHA512, CC_SHA512_CTX);

__END_DECLS

/* Portable code asks for OpenSSL's names with this macro. */
#ifdef COMMON_DIGEST_FOR_OPENSSL
#define MD5_DIGEST_LENGTH CC_MD5_DIGEST_LENGTH
#define MD5_CTX CC_MD5_CTX
#define MD5_Init CC_MD5_Init
#define MD5_Update CC_MD5_Update
#define MD5_Final CC_MD5_Final
#define SHA_DIGEST_LENGTH CC_SHA1_DIGEST_LENGTH
#define SHA_CTX CC_SHA1_CTX
#define SHA1_Init CC_SHA1_Init
#define SHA1_Update CC_SHA1_Update
#define SHA1_Final CC_SHA1_Final
#define SHA224_DIGEST_LENGTH CC_SHA224_DIGEST_LENGTH
#define SHA224_Init CC_SHA224_Init
#define SHA224_Update CC_SHA224_Update
#define SHA224_Final CC_SHA224_Final
#define SHA256_DIGEST_LENGTH CC_SHA256_DIGEST_LENGTH
#define SHA256_CTX CC_SHA256_CTX
#define SHA256_Init CC_SHA256_Init
#define SHA256_Update CC_SHA256_Update
#define SHA256_Final CC_SHA256_Final
#define SHA384_DIGEST_LENGTH CC_SHA384_DIGEST_LENGTH
#define SHA384_Init CC_SHA384_Init
#define SHA384_Update CC_SHA384_Update
#define SHA384_Final CC_SHA384_Final
#define SHA512_DIGEST_LENGTH CC_SHA512_DIGEST_LENGTH
#define SHA512_CTX CC_SHA512_CTX
#define SHA512_Init CC_SHA512_Init
#define SHA512_Update CC_SHA512_Update
#define SHA512_Final CC_SHA512_Final
#endif

#endif
