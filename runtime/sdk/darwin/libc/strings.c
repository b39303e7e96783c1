// Darwin's additions to <string.h>.

#include <errno.h>
#include <nettle/memops.h>
#include <string.h>
#include <sys/param.h>

#if !__GLIBC_PREREQ(2, 38)
size_t strlcpy(char *to, const char *from, size_t size) {
  size_t length = strlen(from);
  if (size > 0)
    *(char *)mempcpy(to, from, MIN(length, size - 1)) = '\0';
  return length;
}

size_t strlcat(char *to, const char *from, size_t size) {
  size_t used = strnlen(to, size);
  return used + strlcpy(to + used, from, size - used);
}
#endif

char *strnstr(const char *text, const char *sought, size_t length) {
  return memmem(text, strnlen(text, length), sought, strlen(sought));
}

static void fill(char *to, size_t length, const void *pattern, size_t patternSize) {
  for (; length > patternSize; length -= patternSize)
    to = mempcpy(to, pattern, patternSize);
  memcpy(to, pattern, length);
}

void memset_pattern4(void *to, const void *pattern, size_t length) { fill(to, length, pattern, 4); }

void memset_pattern8(void *to, const void *pattern, size_t length) { fill(to, length, pattern, 8); }

void memset_pattern16(void *to, const void *pattern, size_t length) {
  fill(to, length, pattern, 16);
}

int memset_s(void *to, size_t size, int byte, size_t length) {
  if (!to)
    return EINVAL;
  if (size > SSIZE_MAX)
    return E2BIG;
  memset(to, byte, MIN(size, length));
  return length > size ? EOVERFLOW : 0;
}

int timingsafe_bcmp(const void *a, const void *b, size_t length) {
  return !memeql_sec(a, b, length);
}

int flsll(long long bits) { return bits ? 64 - __builtin_clzll(bits) : 0; }

int flsl(long bits) { return flsll(bits); }

int fls(int bits) { return flsll((unsigned)bits); }
