// Sums by name, for the reports.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace herald::tools {

using Tally = std::map<std::string, size_t>;

inline auto largestFirst(const Tally &tally, size_t most = SIZE_MAX) {
  std::vector<std::pair<std::string, size_t>> rows(tally.begin(), tally.end());
  std::ranges::sort(rows, [](const auto &one, const auto &other) {
    return one.second != other.second ? one.second > other.second : one.first < other.first;
  });
  rows.resize(std::min(most, rows.size()));
  return rows;
}

} // namespace herald::tools
