// Finds Nettle's cipher for each of CommonCrypto's algorithms, and gives it its key.

#include "cryptor.h"
#include <nettle/nettle-meta.h>
#include <sys/param.h>

static CCCryptorStatus setUpAES(struct Cipher *cipher, const void *key, size_t length) {
  const struct nettle_cipher *aes = length == kCCKeySizeAES128   ? &nettle_aes128
                                    : length == kCCKeySizeAES192 ? &nettle_aes192
                                    : length == kCCKeySizeAES256 ? &nettle_aes256
                                                                 : NULL;
  if (!aes)
    return kCCKeySizeError;
  aes->set_encrypt_key(&cipher->key, key);
  aes->set_decrypt_key(&cipher->inverseKey, key);
  cipher->blockSize = aes->block_size;
  cipher->encrypt = aes->encrypt;
  cipher->decrypt = aes->decrypt;
  return kCCSuccess;
}

// All the other block ciphers have blocks of eight bytes, and one schedule for both directions.
static CCCryptorStatus useFunctions(struct Cipher *cipher, void *encrypt, void *decrypt) {
  cipher->inverseKey = cipher->key;
  cipher->blockSize = 8;
  cipher->encrypt = encrypt;
  cipher->decrypt = decrypt;
  return kCCSuccess;
}

CCCryptorStatus setUpCipher(struct Cipher *cipher, CCAlgorithm algorithm, const void *key,
                            size_t length) {
  static const struct {
    size_t least, most;
  } keySizes[] = {
      [kCCAlgorithmAES] = {kCCKeySizeAES128, kCCKeySizeAES256},
      [kCCAlgorithmDES] = {kCCKeySizeDES, kCCKeySizeDES},
      [kCCAlgorithm3DES] = {kCCKeySize3DES, kCCKeySize3DES},
      [kCCAlgorithmCAST] = {kCCKeySizeMinCAST, kCCKeySizeMaxCAST},
      [kCCAlgorithmRC4] = {kCCKeySizeMinRC4, kCCKeySizeMaxRC4},
      [kCCAlgorithmRC2] = {kCCKeySizeMinRC2, kCCKeySizeMaxRC2},
      [kCCAlgorithmBlowfish] = {kCCKeySizeMinBlowfish, kCCKeySizeMaxBlowfish},
  };
  if (!key || algorithm > kCCAlgorithmBlowfish)
    return kCCParamError;
  if (length < keySizes[algorithm].least || length > keySizes[algorithm].most)
    return kCCKeySizeError;

  switch (algorithm) {
  case kCCAlgorithmDES:
    des_set_key(&cipher->key.des, key);
    return useFunctions(cipher, des_encrypt, des_decrypt);
  case kCCAlgorithm3DES:
    des3_set_key(&cipher->key.des3, key);
    return useFunctions(cipher, des3_encrypt, des3_decrypt);
  case kCCAlgorithmCAST:
    cast5_set_key(&cipher->key.cast, length, key);
    return useFunctions(cipher, cast128_encrypt, cast128_decrypt);
  case kCCAlgorithmRC2:
    arctwo_set_key(&cipher->key.rc2, length, key);
    return useFunctions(cipher, arctwo_encrypt, arctwo_decrypt);
  case kCCAlgorithmBlowfish:
    blowfish_set_key(&cipher->key.blowfish, length, key);
    return useFunctions(cipher, blowfish_encrypt, blowfish_decrypt);
  case kCCAlgorithmRC4:
    // RC4 never reads more of a key than Nettle accepts.
    arcfour_set_key(&cipher->key.rc4, MIN(length, ARCFOUR_MAX_KEY_SIZE), key);
    cipher->blockSize = 1;
    return kCCSuccess;
  default:
    return setUpAES(cipher, key, length);
  }
}
