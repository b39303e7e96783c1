#include "support/checkers.h"

#include "support/loaded_object.h"

#include <cstring>

// A sanitizer's library defines these. Without one they have no address.
extern "C" {
[[gnu::weak, gnu::visibility("default")]] void __lsan_do_leak_check();
[[gnu::weak, gnu::visibility("default")]] void __msan_init();
[[gnu::weak, gnu::visibility("default")]] void __asan_poison_memory_region(const void *, size_t);
}

namespace herald {

constinit bool hasMemoryChecker = false;

void detectMemoryChecker() {
  LoadedObject::forEach([](const LoadedObject &object) {
    hasMemoryChecker = !object.isExecutable() && strstr(object.path(), "/vgpreload_memcheck");
    return hasMemoryChecker;
  });
  hasMemoryChecker |= __lsan_do_leak_check || __msan_init;
}

void forbidAccess(const void *address, size_t size) {
  if (__asan_poison_memory_region)
    __asan_poison_memory_region(address, size);
}

} // namespace herald
