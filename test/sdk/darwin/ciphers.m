// Each cipher and mode gives what `openssl enc` gives, in pieces of any length and in place, and
// wrong use is an error.
// RUN: %build_with_foundation && %run %t | %check

#include "hex.h"
#include <CommonCrypto/CommonCrypto.h>
#include <Security/Security.h>
#include <assert.h>
#include <string.h>
#include <sys/param.h>

static const char key[] = "0123456789abcdefghijklmnopqrstuv", vector[] = "ABCDEFGHIJKLMNO\xff",
                  text[] = "twenty-one characters";

static size_t convert(CCOperation operation, CCAlgorithm algorithm, CCMode mode, size_t keyLength,
                      const void *input, size_t length, size_t step, char *output) {
  CCCryptorRef cryptor;
  assert(!CCCryptorCreateWithMode(operation, mode, algorithm, ccPKCS7Padding, vector, key,
                                  keyLength, NULL, 0, 0, 0, &cryptor));
  size_t total = 0, moved;
  for (size_t done = 0; done < length; done += step) {
    size_t count = MIN(step, length - done);
    memcpy(output + total, input + done, count);
    assert(!CCCryptorUpdate(cryptor, output + total, count, output + total,
                            CCCryptorGetOutputLength(cryptor, count, false), &moved));
    total += moved;
  }
  assert(
      !CCCryptorFinal(cryptor, output + total, CCCryptorGetOutputLength(cryptor, 0, true), &moved));
  CCCryptorRelease(cryptor);
  return total + moved;
}

static void try(const char *name, CCAlgorithm algorithm, CCMode mode, size_t keyLength) {
  char whole[64], other[64];
  size_t length = convert(kCCEncrypt, algorithm, mode, keyLength, text, 21, 21, whole);
  showHex(name, whole, length);
  for (size_t step = 1; step <= 32; step++) {
    assert(convert(kCCEncrypt, algorithm, mode, keyLength, text, 21, step, other) == length);
    assert(memcmp(other, whole, length) == 0);
    assert(convert(kCCDecrypt, algorithm, mode, keyLength, whole, length, step, other) == 21);
    assert(memcmp(other, text, 21) == 0);
  }
}

static void showCrypt(const char *label, CCOperation operation, CCOptions options, size_t keyLength,
                      size_t length, size_t room) {
  char output[64];
  size_t moved;
  int status = CCCrypt(operation, kCCAlgorithmAES, options, key, keyLength, NULL, text, length,
                       room ? output : NULL, room, &moved);
  printf("%s: %d %zu\n", label, status, moved);
}

int main(void) {
  // CHECK: aes-128-cbc: 2d96bed4e93160db89eb409b2ba1d8b8f5483e6fae74205c1d77c6f5760aedfd
  try("aes-128-cbc", kCCAlgorithmAES, kCCModeCBC, 16);
  // CHECK: aes-192-ecb: 1c9eacd03787eb558e48878e5c1046dede3efdda19c319ed525dddd8bca9ef7f
  try("aes-192-ecb", kCCAlgorithmAES, kCCModeECB, 24);
  // CHECK: aes-256-ctr: 0be99f1dd7190e848038dc39b29d76f4b9c3750e7c
  try("aes-256-ctr", kCCAlgorithmAES, kCCModeCTR, 32);
  // CHECK: aes-128-cfb: 077c343b9e15cc38a82c4872831a49d28a21392f00
  try("aes-128-cfb", kCCAlgorithmAES, kCCModeCFB, 16);
  // CHECK: aes-128-cfb8: 073b32bdcad2d831d67167cace3caacc1811b2d547
  try("aes-128-cfb8", kCCAlgorithmAES, kCCModeCFB8, 16);
  // CHECK: aes-128-ofb: 077c343b9e15cc38a82c4872831a49d263099f01e9
  try("aes-128-ofb", kCCAlgorithmAES, kCCModeOFB, 16);
  // CHECK: des-cbc: 64762cb6a03bc129f53bfe957500aca03e2cc682451009b3
  try("des-cbc", kCCAlgorithmDES, kCCModeCBC, 8);
  // CHECK: des-ede3-cbc: 819e538bd4607dc4b6f4cb4c50c32731519df64a7b0d6dcd
  try("des-ede3-cbc", kCCAlgorithm3DES, kCCModeCBC, 24);
  // CHECK: cast5-cbc: dd07c979ca0b1bb6c5f24137561895da9e2bec7e723e77cd
  try("cast5-cbc", kCCAlgorithmCAST, kCCModeCBC, 16);
  // CHECK: rc2-cbc: 215b12c30102c82da744bb4009148bff3705120253b092be
  try("rc2-cbc", kCCAlgorithmRC2, kCCModeCBC, 16);
  // CHECK: bf-cbc: a81d7e71218db605d4fbafe49ccdb7ffaa80568696fd21db
  try("bf-cbc", kCCAlgorithmBlowfish, kCCModeCBC, 16);
  // CHECK: rc4: f01f253789378df767937afda8f2212481994da2ff
  try("rc4", kCCAlgorithmRC4, kCCModeRC4, 16);

  showCrypt("whole block", kCCEncrypt, kCCOptionPKCS7Padding, 16, 16,
            32); // CHECK: whole block: 0 32
  showCrypt("empty", kCCEncrypt, kCCOptionPKCS7Padding, 16, 0, 16); // CHECK: empty: 0 16
  showCrypt("no room", kCCEncrypt, kCCOptionPKCS7Padding, 16, 21, 0); // CHECK: no room: -4301 32
  showCrypt("part", kCCEncrypt, 0, 16, 21, 64); // CHECK: part: -4303 16
  showCrypt("padding", kCCDecrypt, kCCOptionPKCS7Padding, 16, 16, 64); // CHECK: padding: -4304 0
  showCrypt("key", kCCEncrypt, 0, 17, 16, 64); // CHECK: key: -4310 0

  char first[16] = {0}, second[16] = {0};
  assert(SecRandomCopyBytes(kSecRandomDefault, 16, first) == errSecSuccess);
  assert(memcmp(first, second, 16) != 0);
  assert(CCRandomGenerateBytes(second, 16) == kCCSuccess);
  assert(memcmp(first, second, 16) != 0);
}
