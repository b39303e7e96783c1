// From an address in code to its function, file and line.
#pragma once

#include "tools/base/services.h"

#include <vector>

namespace herald::tools {

struct SourcePlace {
  // Either is empty if it is unknown.
  std::string function, file;
  int line = 0;
};

struct Symbol : SourcePlace {
  // This is the last part of the path of the program or library.
  std::string image;
  uintptr_t imageStart = 0, functionStart = 0;
  // These are the functions that were inlined here, innermost first.
  std::vector<SourcePlace> inlined;

  // Returns the function's name, or else where it starts, as in "libz.so.1+0x3a40".
  std::string title() const;
  // Returns the title with the file and line, or else with the image.
  std::string describe() const;
};

// Describes the instruction that has a byte at this address. The answer lasts for ever.
const Symbol &symbolAt(uintptr_t address);

// Returns the extent of the program or library that holds the address, or else an empty range.
Range imageAround(const void *address);

} // namespace herald::tools
