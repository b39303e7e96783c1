// Sends the calls that other images make of a function to the tools instead.
//
// This changes the images' tables of imported addresses. Unlike LD_PRELOAD it needs no launcher,
// leaves the programs that this one starts alone, and lets any allocator stay in place. It misses
// the calls that were made before it, and those that an image makes of its own hidden functions.
#pragma once

namespace herald::tools {

void addRebinding(const char *name, const void *original, const void *replacement);

// The tools' own calls still reach the original.
template <typename Function>
void rebind(const char *name, Function *original, Function *replacement) {
  addRebinding(name, reinterpret_cast<void *>(original), reinterpret_cast<void *>(replacement));
}

// Applies the rebindings to each image that lacks them.
void rebindImages();

} // namespace herald::tools
