// What the fuzzers share.

#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#define REQUIRE(condition)                                                                         \
  ((condition) ? void()                                                                            \
               : (fprintf(stderr, "line %d: not true: %s\n", __LINE__, #condition), abort()))

void checkText(const char *text);

// The copy ends at the terminator, so that the sanitizer sees any read beyond it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  size_t length = size ? strnlen(reinterpret_cast<const char *>(data), size) : 0;
  auto text = std::make_unique<char[]>(length + 1);
  std::copy_n(data, length, text.get());
  checkText(text.get());
  return 0;
}
