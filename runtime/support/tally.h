// Counts by name, for the report of OBJC_PROFILE_MESSAGES.
#pragma once

#include "support/containers.h"
#include "support/name.h"

#include <algorithm>

extern "C" [[gnu::visibility("default")]] int __cxa_atexit(void (*function)(void *), void *argument,
                                                           void *image) noexcept;

namespace herald {

// The caller supplies the locking.
class Tally {
public:
  void add(const Name &name) {
    auto entry = counts_->find(name);
    if (entry == counts_->end())
      entry = counts_->emplace(copyString(name.text), 0).first;
    ++entry.value();
    ++total_;
  }

  size_t total() const { return total_; }

  // Returns the largest first.
  Vector<std::pair<const char *, size_t>> largest(size_t most) {
    Vector<std::pair<const char *, size_t>> rows;
    for (const auto &[name, count] : *counts_)
      rows.emplace_back(name.text, count);
    std::ranges::sort(rows, [](const auto &one, const auto &other) {
      return one.second != other.second ? one.second > other.second
                                        : strcmp(one.first, other.first) < 0;
    });
    rows.resize(std::min(most, rows.size()));
    return rows;
  }

private:
  Lazy<Map<Name, size_t, Name::Hash>> counts_;
  size_t total_ = 0;
};

// Has the function called at exit. atexit itself needs the start files, which the library is linked
// without.
inline void runAtExit(void (*function)(void *)) { __cxa_atexit(function, nullptr, nullptr); }

} // namespace herald
