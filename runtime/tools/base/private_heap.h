// The tools' own memory. The linker sends this library's calls of malloc here, so that they work
// when the program has broken its heap or a signal has interrupted it, and so that the search for
// leaks can leave out what the tools know.
#pragma once

#include "tools/base/services.h"

#include <span>

// These are the program's functions.
extern "C" {
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
}

namespace herald::tools {

// Returns zeroed memory that is never freed. Its pages cost nothing until they are used.
void *mapPrivateMemory(size_t size);

// Returns all of the tools' memory. The caller is the process's only thread.
std::span<const Range> privateMemory();

} // namespace herald::tools
