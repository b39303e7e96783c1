/* Symmetric ciphers. A null initialization vector is all zeros, and output may overwrite input.

   The library also has mode 11, GCM, and its CCCryptorGCM functions. As on a Mac, no header
   declares those, and code that uses them declares them itself. */
#ifndef HERALD_COMMON_CRYPTOR_H
#define HERALD_COMMON_CRYPTOR_H

#include <CommonCrypto/CommonCryptoError.h>
#include <stdbool.h>

typedef struct _CCCryptor *CCCryptorRef;
typedef uint32_t CCOperation, CCAlgorithm, CCOptions, CCMode, CCPadding, CCModeOptions;

enum { kCCEncrypt, kCCDecrypt };

enum {
  kCCAlgorithmAES128 = 0,
  kCCAlgorithmAES = 0,
  kCCAlgorithmDES,
  kCCAlgorithm3DES,
  kCCAlgorithmCAST,
  kCCAlgorithmRC4,
  kCCAlgorithmRC2,
  kCCAlgorithmBlowfish
};

enum { kCCOptionPKCS7Padding = 1, kCCOptionECBMode = 2 };

enum {
  kCCModeECB = 1,
  kCCModeCBC = 2,
  kCCModeCFB = 3,
  kCCModeCTR = 4,
  kCCModeOFB = 7,
  kCCModeRC4 = 9,
  kCCModeCFB8 = 10
};
enum { ccNoPadding, ccPKCS7Padding };
enum { kCCModeOptionCTR_BE = 2 };

enum {
  kCCKeySizeAES128 = 16,
  kCCKeySizeAES192 = 24,
  kCCKeySizeAES256 = 32,
  kCCKeySizeDES = 8,
  kCCKeySize3DES = 24,
  kCCKeySizeMinCAST = 5,
  kCCKeySizeMaxCAST = 16,
  kCCKeySizeMinRC4 = 1,
  kCCKeySizeMaxRC4 = 512,
  kCCKeySizeMinRC2 = 1,
  kCCKeySizeMaxRC2 = 128,
  kCCKeySizeMinBlowfish = 8,
  kCCKeySizeMaxBlowfish = 56
};

enum {
  kCCBlockSizeAES128 = 16,
  kCCBlockSizeDES = 8,
  kCCBlockSize3DES = 8,
  kCCBlockSizeCAST = 8,
  kCCBlockSizeRC2 = 8,
  kCCBlockSizeBlowfish = 8
};

__BEGIN_DECLS

/* Converts one piece of data. If the room is too small, *moved says how much would do. */
CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                        const void *key, size_t keyLength, const void *vector, const void *input,
                        size_t length, void *output, size_t room, size_t *moved);

/* The mode is CBC, unless the options or the algorithm say otherwise. */
CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                                const void *key, size_t keyLength, const void *vector,
                                CCCryptorRef *cryptor);
/* None of the modes has a use for the tweak or the rounds. Only ECB and CBC are padded. */
CCCryptorStatus CCCryptorCreateWithMode(CCOperation operation, CCMode mode, CCAlgorithm algorithm,
                                        CCPadding padding, const void *vector, const void *key,
                                        size_t keyLength, const void *tweak, size_t tweakLength,
                                        int rounds, CCModeOptions options, CCCryptorRef *cryptor);

/* The room that an update of this length needs, with or without the final step after it. */
size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t length, bool isFinal);
CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *input, size_t length,
                                void *output, size_t room, size_t *moved);
/* Fails with kCCAlignmentError if part of a block is left, and kCCDecodeError for bad padding. */
CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output, size_t room, size_t *moved);
/* Starts another message with the same key. RC4 cannot do that. */
CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *vector);
CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor);

__END_DECLS

#endif
