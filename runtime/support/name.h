// A C string with its length and hash, as the name tables look it up.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include <xxhash.h>

namespace herald {

// Most names that a search passes differ at once, which saves the call.
inline bool isSameText(const char *one, const char *other) {
  return one[0] == other[0] && strcmp(one, other) == 0;
}

struct Name {
  Name(const char *text) // NOLINT(google-explicit-constructor)
      : text(text), length(strlen(text)), hash(static_cast<uint32_t>(XXH3_64bits(text, length))) {}

  bool operator==(const Name &other) const { return is(other.text, other.hash); }
  bool is(const char *otherText, uint32_t otherHash) const {
    return hash == otherHash && (text == otherText || strcmp(text, otherText) == 0);
  }

  struct Hash {
    size_t operator()(const Name &name) const { return name.hash; }
  };

  const char *text;
  size_t length;
  uint32_t hash;
};

} // namespace herald
