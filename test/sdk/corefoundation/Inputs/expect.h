// A program prints each expectation that fails, and at the end whether any did.
#pragma once

#include <CoreFoundation/CoreFoundation.h>

static int failures;

#define EXPECT(...)                                                                                \
  ((__VA_ARGS__) ? 0 : (printf("line %d: not %s\n", __LINE__, #__VA_ARGS__), ++failures))

// Takes over a reference to the first, which may be null.
#define EXPECT_CREATED(created, wanted)                                                            \
  do {                                                                                             \
    CFTypeRef got = (created);                                                                     \
    if (EXPECT(got && CFEqual(got, (CFTypeRef)wanted)))                                            \
      CFShow(got);                                                                                 \
    if (got)                                                                                       \
      CFRelease(got);                                                                              \
  } while (0)

#define RAISES(statement)                                                                          \
  ({                                                                                               \
    BOOL raised = NO;                                                                              \
    @try {                                                                                         \
      statement;                                                                                   \
    } @catch (NSException *) {                                                                     \
      raised = YES;                                                                                \
    }                                                                                              \
    raised;                                                                                        \
  })

static inline int finish(void) {
  puts(failures ? "some failed" : "all held");
  return failures > 0;
}
