// GCM gives what OpenSSL gives, however its input is cut up, and needs a vector for each message.
// RUN: %build_with_foundation && %run %t | %check

#include "hex.h"
#include <CommonCrypto/CommonCryptor.h>
#include <assert.h>
#include <string.h>
#include <sys/param.h>

CCCryptorStatus CCCryptorGCMAddIV(CCCryptorRef, const void *, size_t);
CCCryptorStatus CCCryptorGCMAddAAD(CCCryptorRef, const void *, size_t);
CCCryptorStatus CCCryptorGCMEncrypt(CCCryptorRef, const void *, size_t, void *);
CCCryptorStatus CCCryptorGCMDecrypt(CCCryptorRef, const void *, size_t, void *);
CCCryptorStatus CCCryptorGCMFinal(CCCryptorRef, void *, size_t *);

static const char header[] = "a header of some length";
static const struct Message {
  char text[37], tag[16];
} plain = {"a text that is longer than two blocks"};

static struct Message convert(CCOperation operation, struct Message message, size_t step) {
  CCCryptorRef cryptor;
  assert(!CCCryptorCreateWithMode(operation, 11, kCCAlgorithmAES, ccNoPadding, NULL,
                                  "0123456789abcdef", 16, NULL, 0, 0, 0, &cryptor));
  assert(!CCCryptorGCMAddIV(cryptor, "twelve", 6) && !CCCryptorGCMAddIV(cryptor, " bytes", 6));
  for (size_t done = 0; done < strlen(header); done += step)
    assert(!CCCryptorGCMAddAAD(cryptor, header + done, MIN(step, strlen(header) - done)));
  for (size_t done = 0; done < sizeof message.text; done += step)
    assert(!(operation == kCCEncrypt ? CCCryptorGCMEncrypt : CCCryptorGCMDecrypt)(
        cryptor, message.text + done, MIN(step, sizeof message.text - done), message.text + done));
  assert(!CCCryptorGCMFinal(cryptor, message.tag, &(size_t){16}));
  assert(CCCryptorGCMAddAAD(cryptor, header, 1) == kCCCallSequenceError);
  CCCryptorRelease(cryptor);
  return message;
}

int main(void) {
  struct Message secret = convert(kCCEncrypt, plain, 100);
  // CHECK: text: 1fc2092dc6737441267149e3dc0aece4446e06b779e3263f71a3de45191ce78252678d7a70
  showHex("text", secret.text, sizeof secret.text);
  showHex("tag", secret.tag, 16); // CHECK: tag: 93cbf9861e135e09a2fb0f28fe489ad1
  for (size_t step = 1; step < 37; step++) {
    struct Message again = convert(kCCEncrypt, plain, step),
                   back = convert(kCCDecrypt, secret, step);
    assert(memcmp(&again, &secret, sizeof secret) == 0);
    assert(memcmp(back.text, plain.text, 37) == 0 && memcmp(back.tag, secret.tag, 16) == 0);
  }
}
