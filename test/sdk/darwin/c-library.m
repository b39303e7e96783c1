// Darwin's additions to the C library work, with no feature macro.
// RUN: %build_with_foundation && %run %t | %check

#include <AssertMacros.h>
#include <MacTypes.h>
#include <assert.h>
#include <dlfcn.h>
#include <errno.h>
#include <libkern/OSByteOrder.h>
#include <malloc/malloc.h>
#include <string.h>

static int compareTimes(void *sign, const void *a, const void *b) {
  return *(int *)sign * (*(const char *)a - *(const char *)b);
}

static int stepsUntil(OSStatus result) {
  int steps = 0;
  __Require_noErr_Action(result, done, steps = -1);
  steps++;
  __Require_Quiet(steps == 0, done);
  steps++;
done:
  return steps;
}

int main(void) {
  char text[8];
  assert(strlcpy(text, "much too long", sizeof text) == 13);
  puts(text); // CHECK: much to
  assert(strlcpy(text, "ab", sizeof text) == 2 && strlcat(text, "cdefghij", sizeof text) == 10);
  puts(text); // CHECK: abcdefg
  assert(strlcat(text, "xy", 3) == 5 && strlcpy(text, "xy", 0) == 2 && text[0] == 'a');
  assert(strnstr(text, "cd", 4) == text + 2 && !strnstr(text, "cd", 3));
  assert(strcasestr(text, "CD") == text + 2);

  qsort_r(text, 7, 1, &(int){-1}, compareTimes);
  puts(text); // CHECK: gfedcba
  int (^compare)(const void *, const void *) = ^(const void *a, const void *b) {
    return memcmp(a, b, 1);
  };
  qsort_b(text, 7, 1, compare);
  assert(bsearch_b("e", text, 7, 1, compare) == text + 4 && !bsearch_b("z", text, 7, 1, compare));

  memset_pattern4(text, "wxyz", 6);
  assert(memset_s(text, 1, '-', 2) == EOVERFLOW);
  puts(text); // CHECK: -xyzwxg
  assert(!timingsafe_bcmp("ab", "ab", 2) && timingsafe_bcmp("ab", "ac", 2));
  assert(fls(0) == 0 && fls(-1) == 32 && flsl(1L << 40) == 41);

  char *memory;
  assert(asprintf(&memory, "%d", 42) == 2 && (memory = reallocf(memory, 100)));
  puts(memory); // CHECK: 42
  assert(malloc_size(memory) >= 100 && malloc_good_size(100) >= 100 && malloc_size(NULL) == 0);
  assert(!reallocf(memory, SIZE_MAX));

  arc4random_stir();
  assert(arc4random_uniform(3) < 3);

  setprogname("/usr/bin/name");
  puts(getprogname()); // CHECK: name
  Dl_info info;
  assert(dladdr(dlsym(RTLD_DEFAULT, "reallocf"), &info));
  puts(info.dli_sname); // CHECK: reallocf

  _Static_assert(OSSwapHostToBigInt32(0x01020304) == 0x04030201, "");
  OSWriteBigInt32(text, 1, 'abcd');
  assert(memcmp(text + 1, "abcd", 4) == 0 && OSReadLittleInt16(text, 1) == 0x6261);
  assert(stepsUntil(noErr) == 1 && stepsUntil(-50) == -1);
}
