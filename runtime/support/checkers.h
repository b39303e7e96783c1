// The memory checkers that a program may be running under.
#pragma once

#include <cstddef>

namespace herald {

// This is true under AddressSanitizer, LeakSanitizer, MemorySanitizer and valgrind, and with
// OBJC_DEBUG_LEAKS.
extern constinit bool hasMemoryChecker;

// Sets hasMemoryChecker. It runs once, before any object is made.
void detectMemoryChecker();

// Makes AddressSanitizer report a use of these bytes of a malloc block.
void forbidAccess(const void *address, size_t size);

} // namespace herald
