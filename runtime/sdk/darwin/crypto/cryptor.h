// The state of a CCCryptorRef, which the files of this folder share.
#pragma once

#include <CommonCrypto/CommonCryptor.h>
#include <nettle/arcfour.h>
#include <nettle/arctwo.h>
#include <nettle/blowfish.h>
#include <nettle/cast128.h>
#include <nettle/des.h>
#include <nettle/gcm.h>

enum { kCCModeGCM = 11, largestBlock = kCCBlockSizeAES128 };

// An algorithm with its key. RC4 has no functions here, and a block of one byte.
struct Cipher {
  size_t blockSize;
  nettle_cipher_func *encrypt, *decrypt;
  union {
    struct aes256_ctx aes;
    struct des_ctx des;
    struct des3_ctx des3;
    struct cast128_ctx cast;
    struct arcfour_ctx rc4;
    struct arctwo_ctx rc2;
    struct blowfish_ctx blowfish;
  } key, inverseKey;
};

struct Galois {
  enum { takingVector, takingHeader, takingText } phase;
  struct gcm_key key;
  struct gcm_ctx state;
  uint8_t *vector;
  size_t vectorLength;
};

struct _CCCryptor {
  struct Cipher cipher;
  CCMode mode;
  bool decrypts, pads;
  // The chaining value or counter.
  uint8_t vector[largestBlock];
  // In ECB, CBC and GCM this is input that waits for the rest of its block. In the other modes it
  // is the key stream, of which `buffered` bytes are used up.
  uint8_t buffer[largestBlock];
  size_t buffered;
  struct Galois galois;
};

__attribute__((visibility("hidden"))) CCCryptorStatus setUpCipher(struct Cipher *cipher,
                                                                  CCAlgorithm algorithm,
                                                                  const void *key, size_t length);

CCCryptorStatus CCCryptorGCMReset(CCCryptorRef cryptor);
CCCryptorStatus CCCryptorGCMEncrypt(CCCryptorRef cryptor, const void *input, size_t length,
                                    void *output);
CCCryptorStatus CCCryptorGCMDecrypt(CCCryptorRef cryptor, const void *input, size_t length,
                                    void *output);
