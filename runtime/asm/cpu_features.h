// What the assembly needs to know about the CPU that it runs on.
#pragma once

#include <cstdint>

namespace herald {

void detectCpuFeatures();

// Returns the word that opens an image's gate on this CPU.
uint64_t openGate();

} // namespace herald
