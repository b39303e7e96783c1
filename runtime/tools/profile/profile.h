// The samples that have been taken so far, and the two ways to show them.
#pragma once

#include "tools/base/symbols.h"

namespace herald::tools {

constexpr char kProfile[] = "PROFILE";

struct Profile {
  struct Sample {
    // The innermost comes first.
    std::vector<const Symbol *> frames;
    size_t milliseconds;
  };
  std::vector<Sample> samples;
  size_t milliseconds = 0;
};

// Says whether the function is a method, or a block in one.
inline bool isMethodName(const std::string &name) {
  return name.find("-[") != name.npos || name.find("+[") != name.npos;
}

Profile gatherProfile();

void printProfile(const Profile &profile, double secondsOfProcess);

// Writes an SVG file. If it cannot, it gives false and sets errno.
bool writeFlameGraph(const Profile &profile, const char *path);

} // namespace herald::tools
