// Random bytes, which glibc takes from the kernel.

#include <CommonCrypto/CommonRandom.h>
#include <Security/SecRandom.h>
#include <stdlib.h>

CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count) {
  if (count == 0)
    return kCCSuccess;
  if (!bytes)
    return kCCParamError;
  arc4random_buf(bytes, count);
  return kCCSuccess;
}

const SecRandomRef kSecRandomDefault = NULL;

int SecRandomCopyBytes(SecRandomRef generator, size_t count, void *bytes) {
  return CCRandomGenerateBytes(bytes, count) == kCCSuccess ? errSecSuccess : errSecParam;
}
