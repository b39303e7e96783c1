// The assembly entry points, as C++ names them.
#pragma once

#include "support/abi.h"

#include <objc/message.h>

extern "C" {
// What a bucket holds when it has no method. All run the slow lookup for the plain messenger:
// _herald_voided in an empty or voided bucket, _herald_unanswered where the search found nothing,
// and _herald_observed in place of either answer while messages are being watched. The first
// is exported as _herald_miss, for the startup object.
[[gnu::visibility("hidden")]] void _herald_voided();
[[gnu::visibility("hidden")]] void _herald_unanswered();
[[gnu::visibility("hidden")]] void _herald_observed();
// A method that returns zero in every register.
[[gnu::visibility("hidden")]] void _herald_returnZero();
}

namespace herald {

inline bool isMethodCode(IMP cached) {
  return reinterpret_cast<uintptr_t>(cached) - reinterpret_cast<uintptr_t>(&_herald_voided) >=
         MISS_ENTRIES_SIZE;
}

inline id asObject(Class cls) { return reinterpret_cast<id>(cls); }

template <typename Result = id, typename... Arguments>
Result call(IMP imp, id receiver, SEL sel, Arguments... arguments) {
  return reinterpret_cast<Result (*)(id, SEL, Arguments...)>(imp)(receiver, sel, arguments...);
}

template <typename Result = id, typename... Arguments>
Result send(id receiver, SEL sel, Arguments... arguments) {
  return call<Result>(objc_msgSend, receiver, sel, arguments...);
}

} // namespace herald
