// The cryptors' GCM mode. A message is a vector, a header that is only authenticated, and a text,
// in that order. Each may come in pieces of any length.

#include "cryptor.h"
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

static bool isGalois(CCCryptorRef cryptor) { return cryptor && cryptor->mode == kCCModeGCM; }

CCCryptorStatus CCCryptorGCMReset(CCCryptorRef cryptor) {
  if (!isGalois(cryptor))
    return kCCParamError;
  gcm_set_key(&cryptor->galois.key, &cryptor->cipher.key, cryptor->cipher.encrypt);
  cryptor->galois.phase = takingVector;
  cryptor->galois.vectorLength = 0;
  cryptor->buffered = 0;
  return kCCSuccess;
}

CCCryptorStatus CCCryptorGCMAddIV(CCCryptorRef cryptor, const void *vector, size_t length) {
  if (!isGalois(cryptor) || !vector || length == 0)
    return kCCParamError;
  struct Galois *galois = &cryptor->galois;
  if (galois->phase != takingVector)
    return kCCCallSequenceError;
  uint8_t *longer = realloc(galois->vector, galois->vectorLength + length);
  if (!longer)
    return kCCMemoryFailure;
  memcpy(longer + galois->vectorLength, vector, length);
  galois->vector = longer;
  galois->vectorLength += length;
  return kCCSuccess;
}

// Gives Nettle a piece of the header or the text.
static void process(CCCryptorRef cryptor, struct gcm_ctx *state, const uint8_t *input,
                    size_t length, uint8_t *output) {
  if (cryptor->galois.phase == takingHeader)
    gcm_update(state, &cryptor->galois.key, length, input);
  else
    (cryptor->decrypts ? gcm_decrypt : gcm_encrypt)(state, &cryptor->galois.key,
                                                    &cryptor->cipher.key, cryptor->cipher.encrypt,
                                                    length, output, input);
}

// Ends the header or the text with its last, short block.
static void flush(CCCryptorRef cryptor) {
  process(cryptor, &cryptor->galois.state, cryptor->buffer, cryptor->buffered, cryptor->buffer);
  cryptor->buffered = 0;
}

static CCCryptorStatus take(CCCryptorRef cryptor, int phase, const uint8_t *input, size_t length,
                            uint8_t *output) {
  if (!isGalois(cryptor) || (length > 0 && (!input || (phase == takingText && !output))))
    return kCCParamError;
  struct Galois *galois = &cryptor->galois;
  if (galois->vectorLength == 0 || galois->phase > phase)
    return kCCCallSequenceError;
  if (galois->phase == takingVector)
    gcm_set_iv(&galois->state, &galois->key, galois->vectorLength, galois->vector);
  else if (galois->phase != phase)
    flush(cryptor);
  galois->phase = phase;

  for (size_t done = 0, step; done < length; done += step) {
    step = (length - done) / GCM_BLOCK_SIZE * GCM_BLOCK_SIZE;
    if (cryptor->buffered == 0 && step > 0) {
      process(cryptor, &galois->state, input + done, step, output ? output + done : NULL);
      continue;
    }
    // Nettle would take part of a block for the end, so a copy of the state converts that part.
    size_t start = cryptor->buffered;
    step = MIN(length - done, GCM_BLOCK_SIZE - start);
    memcpy(cryptor->buffer + start, input + done, step);
    struct gcm_ctx copy = galois->state;
    uint8_t block[GCM_BLOCK_SIZE];
    cryptor->buffered = (start + step) % GCM_BLOCK_SIZE;
    process(cryptor, cryptor->buffered ? &copy : &galois->state, cryptor->buffer, start + step,
            block);
    if (output)
      memcpy(output + done, block + start, step);
  }
  return kCCSuccess;
}

CCCryptorStatus CCCryptorGCMAddAAD(CCCryptorRef cryptor, const void *header, size_t length) {
  return take(cryptor, takingHeader, header, length, NULL);
}

CCCryptorStatus CCCryptorGCMEncrypt(CCCryptorRef cryptor, const void *input, size_t length,
                                    void *output) {
  return cryptor && !cryptor->decrypts ? take(cryptor, takingText, input, length, output)
                                       : kCCParamError;
}

CCCryptorStatus CCCryptorGCMDecrypt(CCCryptorRef cryptor, const void *input, size_t length,
                                    void *output) {
  return cryptor && cryptor->decrypts ? take(cryptor, takingText, input, length, output)
                                      : kCCParamError;
}

// Computes the tag in either direction, and leaves the caller to compare it. The next message needs
// a new vector.
CCCryptorStatus CCCryptorGCMFinal(CCCryptorRef cryptor, void *tag, size_t *length) {
  CCCryptorStatus status = tag && length ? take(cryptor, takingText, NULL, 0, NULL) : kCCParamError;
  if (status != kCCSuccess)
    return status;
  flush(cryptor);
  *length = MIN(*length, GCM_DIGEST_SIZE);
  gcm_digest(&cryptor->galois.state, &cryptor->galois.key, &cryptor->cipher.key,
             cryptor->cipher.encrypt, *length, tag);
  return CCCryptorGCMReset(cryptor);
}
