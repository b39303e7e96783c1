// A C string with its length and hash, as the name tables look it up. Most names are short, and a
// call into libc would cost more than the work.
#pragma once

#include "support/race_detector.h"

#include <cstdint>
#include <cstring>
#include <string_view>
#include <xxhash.h>

namespace herald {

// Says whether two strings are equal. Most names that a search passes differ at once, or just after
// an underscore.
inline bool isSameText(const char *one, const char *other) {
  return UNLIKELY(one[0] == other[0] &&
                  (!one[0] || (one[1] == other[1] && (one == other || strcmp(one, other) == 0))));
}

class Name {
public:
  [[gnu::always_inline, gnu::flatten]] Name(const char *text)
      : text(text), length(strlen(text)),
        hash(LIKELY(length <= kShort) ? XXH3_64bits(text, length) : hashLong(text, length)) {}
  Name(const char *text, uint32_t length, uint32_t hash) : text(text), length(length), hash(hash) {}

  [[gnu::always_inline]] bool operator==(const Name &other) const {
    if (hash != other.hash || length != other.length)
      return false;
    if (length - kShortest >= lengthsComparedInline)
      return bytesEqual(text, other.text, length);
    return length < sizeof(uint64_t) ? endsEqual<uint32_t>(other) : endsEqual<uint64_t>(other);
  }

  struct Hash {
    size_t operator()(const Name &name) const { return name.hash; }
  };

  // Lets short names be compared with no call, unless ThreadSanitizer needs that call's hint. It
  // runs once, before the runtime has a second thread.
  static void speedUpComparisons() {
    lengthsComparedInline = race_detector::needsHints() ? 0 : kShort - kShortest + 1;
  }

  const char *text;
  uint32_t length;
  uint32_t hash;

private:
  static constexpr uint32_t kShortest = sizeof(uint32_t);
  static constexpr uint32_t kShort = 16;
  static inline constinit uint32_t lengthsComparedInline = 0;

  [[gnu::noinline]] static uint64_t hashLong(const char *text, size_t length) {
    return XXH3_64bits(text, length);
  }

  // Compares two names, of which either may have been found in a table that is read without a lock.
  [[gnu::noinline]] static bool bytesEqual(const char *one, const char *other, size_t length) {
    return memcmp(race_detector::found(one), other, length) == 0;
  }

  // Compares two names of one length by their first and last words. The two words overlap, and so
  // cover the whole of a short name.
  template <typename Word> bool endsEqual(const Name &other) const {
    size_t last = length - sizeof(Word);
    return memcmp(text, other.text, sizeof(Word)) == 0 &&
           memcmp(text + last, other.text + last, sizeof(Word)) == 0;
  }
};

} // namespace herald
