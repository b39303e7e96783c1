// A map with addresses for keys, in the tools' private heap.
#pragma once

#include <cstdint>
#include <tsl/robin_map.h>

namespace herald::tools {

struct AddressMixer {
  size_t operator()(uintptr_t address) const { return address * 0x9E3779B97F4A7C15 >> 32; }
};

template <typename Value> using AddressMap = tsl::robin_map<uintptr_t, Value, AddressMixer>;

} // namespace herald::tools
