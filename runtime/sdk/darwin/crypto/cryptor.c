// CommonCrypto's cryptors. They take input in pieces of any length, whereas Nettle's modes want
// whole blocks in all pieces but the last.

#include "cryptor.h"
#include <nettle/cbc.h>
#include <nettle/cfb.h>
#include <nettle/macros.h>
#include <stdlib.h>
#include <string.h>

static bool worksInBlocks(CCCryptorRef cryptor) {
  return cryptor->mode == kCCModeECB || cryptor->mode == kCCModeCBC;
}

static bool suits(CCMode mode, CCAlgorithm algorithm) {
  switch (mode) {
  case kCCModeECB:
  case kCCModeCBC:
  case kCCModeCFB:
  case kCCModeCTR:
  case kCCModeOFB:
  case kCCModeCFB8:
    return true;
  case kCCModeRC4:
    return algorithm == kCCAlgorithmRC4;
  case kCCModeGCM:
    return algorithm == kCCAlgorithmAES;
  default:
    return false;
  }
}

CCCryptorStatus CCCryptorCreateWithMode(CCOperation operation, CCMode mode, CCAlgorithm algorithm,
                                        CCPadding padding, const void *vector, const void *key,
                                        size_t keyLength, const void *tweak, size_t tweakLength,
                                        int rounds, CCModeOptions options, CCCryptorRef *result) {
  if (!result)
    return kCCParamError;
  *result = NULL;
  if (operation > kCCDecrypt || padding > ccPKCS7Padding)
    return kCCParamError;
  if (!suits(mode, algorithm) || (mode == kCCModeCTR && options & ~kCCModeOptionCTR_BE))
    return kCCUnimplemented;
  CCCryptorRef cryptor = calloc(1, sizeof *cryptor);
  if (!cryptor)
    return kCCMemoryFailure;
  CCCryptorStatus status = setUpCipher(&cryptor->cipher, algorithm, key, keyLength);
  if (status != kCCSuccess) {
    free(cryptor);
    return status;
  }
  cryptor->mode = algorithm == kCCAlgorithmRC4 ? kCCModeRC4 : mode;
  cryptor->decrypts = operation == kCCDecrypt;
  cryptor->pads = padding == ccPKCS7Padding && worksInBlocks(cryptor);
  CCCryptorReset(cryptor, vector);
  *result = cryptor;
  return kCCSuccess;
}

CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                                const void *key, size_t keyLength, const void *vector,
                                CCCryptorRef *cryptor) {
  return CCCryptorCreateWithMode(operation, options & kCCOptionECBMode ? kCCModeECB : kCCModeCBC,
                                 algorithm,
                                 options & kCCOptionPKCS7Padding ? ccPKCS7Padding : ccNoPadding,
                                 vector, key, keyLength, NULL, 0, 0, 0, cryptor);
}

CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *vector) {
  if (!cryptor)
    return kCCParamError;
  if (cryptor->mode == kCCModeRC4)
    return kCCUnimplemented;
  if (cryptor->mode == kCCModeGCM)
    return CCCryptorGCMReset(cryptor);
  cryptor->buffered = 0;
  memset(cryptor->vector, 0, largestBlock);
  if (vector && cryptor->mode != kCCModeECB)
    memcpy(cryptor->vector, vector, cryptor->cipher.blockSize);
  return kCCSuccess;
}

CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor) {
  if (cryptor) {
    free(cryptor->galois.vector);
    explicit_bzero(cryptor, sizeof *cryptor);
    free(cryptor);
  }
  return kCCSuccess;
}

size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t length, bool isFinal) {
  if (!cryptor)
    return 0;
  if (!worksInBlocks(cryptor))
    return length;
  size_t block = cryptor->cipher.blockSize, total = cryptor->buffered + length;
  if (isFinal)
    return cryptor->pads && !cryptor->decrypts ? total / block * block + block : total;
  // The last block holds the padding, and only the final step knows which is the last.
  if (cryptor->pads && cryptor->decrypts && total > 0)
    total--;
  return total / block * block;
}

static void convertBlocks(CCCryptorRef cryptor, uint8_t *bytes, size_t length) {
  struct Cipher *cipher = &cryptor->cipher;
  void *key = cryptor->decrypts ? &cipher->inverseKey : &cipher->key;
  nettle_cipher_func *convert = cryptor->decrypts ? cipher->decrypt : cipher->encrypt;
  if (cryptor->mode == kCCModeECB)
    convert(key, length, bytes, bytes);
  else
    (cryptor->decrypts ? cbc_decrypt : cbc_encrypt)(key, convert, cipher->blockSize,
                                                    cryptor->vector, length, bytes, bytes);
}

// Converts the first `ready` bytes of the buffer and the input together, and buffers the rest.
static void updateInBlocks(CCCryptorRef cryptor, const uint8_t *input, size_t length,
                           uint8_t *output, size_t ready) {
  if (ready == 0) {
    memcpy(cryptor->buffer + cryptor->buffered, input, length);
    cryptor->buffered += length;
    return;
  }
  // The rest is saved first, because the output may overwrite it.
  uint8_t rest[largestBlock];
  size_t taken = ready - cryptor->buffered;
  memcpy(rest, input + taken, length - taken);
  memmove(output + cryptor->buffered, input, taken);
  memcpy(output, cryptor->buffer, cryptor->buffered);
  convertBlocks(cryptor, output, ready);
  cryptor->buffered = length - taken;
  memcpy(cryptor->buffer, rest, cryptor->buffered);
}

// CTR, OFB and CFB differ only in what is encrypted to make the next block of the key stream.
static void updateWithKeyStream(CCCryptorRef cryptor, uint8_t *bytes, size_t length) {
  struct Cipher *cipher = &cryptor->cipher;
  for (size_t i = 0; i < length; i++) {
    if (cryptor->buffered == 0) {
      cipher->encrypt(&cipher->key, cipher->blockSize, cryptor->buffer, cryptor->vector);
      if (cryptor->mode == kCCModeCTR)
        INCREMENT(cipher->blockSize, cryptor->vector);
      else if (cryptor->mode == kCCModeOFB)
        memcpy(cryptor->vector, cryptor->buffer, cipher->blockSize);
    }
    uint8_t before = bytes[i];
    bytes[i] ^= cryptor->buffer[cryptor->buffered];
    if (cryptor->mode == kCCModeCFB)
      cryptor->vector[cryptor->buffered] = cryptor->decrypts ? before : bytes[i];
    if (++cryptor->buffered == cipher->blockSize)
      cryptor->buffered = 0;
  }
}

static CCCryptorStatus updateInBytes(CCCryptorRef cryptor, uint8_t *bytes, size_t length) {
  struct Cipher *cipher = &cryptor->cipher;
  if (cryptor->mode == kCCModeGCM)
    return (cryptor->decrypts ? CCCryptorGCMDecrypt : CCCryptorGCMEncrypt)(cryptor, bytes, length,
                                                                           bytes);
  if (cryptor->mode == kCCModeRC4)
    arcfour_crypt(&cipher->key.rc4, length, bytes, bytes);
  else if (cryptor->mode == kCCModeCFB8)
    (cryptor->decrypts ? cfb8_decrypt : cfb8_encrypt)(
        &cipher->key, cipher->encrypt, cipher->blockSize, cryptor->vector, length, bytes, bytes);
  else
    updateWithKeyStream(cryptor, bytes, length);
  return kCCSuccess;
}

// Tells the caller the length of the output, and checks that it has room for that.
static CCCryptorStatus reserve(size_t length, const void *output, size_t room, size_t *moved) {
  if (moved)
    *moved = length;
  if (length > room)
    return kCCBufferTooSmall;
  return length > 0 && !output ? kCCParamError : kCCSuccess;
}

CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *input, size_t length,
                                void *output, size_t room, size_t *moved) {
  if (!cryptor || (!input && length > 0))
    return kCCParamError;
  size_t ready = CCCryptorGetOutputLength(cryptor, length, false);
  CCCryptorStatus status = reserve(ready, output, room, moved);
  if (status != kCCSuccess || length == 0)
    return status;
  if (!worksInBlocks(cryptor))
    return updateInBytes(cryptor, memmove(output, input, length), length);
  updateInBlocks(cryptor, input, length, output, ready);
  return kCCSuccess;
}

// The length of a block's padding, or 0 if that is not valid. It reads every byte either way.
static size_t measurePadding(const uint8_t *block, size_t size) {
  size_t count = block[size - 1];
  bool isWrong = count > size;
  for (size_t i = 0; i < size; i++)
    isWrong |= (size - i <= count) & (block[i] != count);
  return isWrong ? 0 : count;
}

CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output, size_t room, size_t *moved) {
  if (moved)
    *moved = 0;
  if (!cryptor)
    return kCCParamError;
  if (!worksInBlocks(cryptor))
    return kCCSuccess;
  size_t size = cryptor->cipher.blockSize, buffered = cryptor->buffered;
  if (!cryptor->pads || (cryptor->decrypts && buffered < size))
    return buffered == 0 ? kCCSuccess : kCCAlignmentError;

  // This works on copies, so that a caller with too little room can try again.
  uint8_t block[largestBlock], vector[largestBlock];
  memset(mempcpy(block, cryptor->buffer, buffered), size - buffered, size - buffered);
  memcpy(vector, cryptor->vector, size);
  convertBlocks(cryptor, block, size);
  size_t padding = cryptor->decrypts ? measurePadding(block, size) : 0;
  CCCryptorStatus status = cryptor->decrypts && padding == 0
                               ? kCCDecodeError
                               : reserve(size - padding, output, room, moved);
  if (status != kCCSuccess) {
    memcpy(cryptor->vector, vector, size);
    return status;
  }
  if (padding < size)
    memcpy(output, block, size - padding);
  cryptor->buffered = 0;
  return kCCSuccess;
}

CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                        const void *key, size_t keyLength, const void *vector, const void *input,
                        size_t length, void *output, size_t room, size_t *moved) {
  CCCryptorRef cryptor;
  size_t first = 0, last = 0;
  CCCryptorStatus status =
      CCCryptorCreate(operation, algorithm, options, key, keyLength, vector, &cryptor);
  size_t enough = CCCryptorGetOutputLength(cryptor, length, true);
  if (status == kCCSuccess)
    status = CCCryptorUpdate(cryptor, input, length, output, room, &first);
  if (status == kCCSuccess)
    status = CCCryptorFinal(cryptor, output ? (char *)output + first : NULL, room - first, &last);
  if (moved)
    *moved = status == kCCBufferTooSmall ? enough : first + last;
  CCCryptorRelease(cryptor);
  return status;
}
