// Tells a program's MemorySanitizer what the runtime has written, since it cannot see our stores.
#pragma once

#include "support/compiler.h"

#include <cstddef>
#include <type_traits>

extern "C" [[gnu::weak, gnu::visibility("default")]] void __msan_unpoison(const void *address,
                                                                          size_t size);

namespace herald {

// Declares these bytes to be initialized.
inline void markInitialized(const void *address, size_t size) {
  if (UNLIKELY(__msan_unpoison))
    __msan_unpoison(address, size);
}

// Stores a result in the caller's variable, unless its address is null.
template <typename T> void giveResult(T *variable, std::type_identity_t<T> value) {
  if (!variable)
    return;
  *variable = value;
  markInitialized(static_cast<const void *>(variable), sizeof(T));
}

} // namespace herald
