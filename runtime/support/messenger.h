// The assembly entry points, as C++ names them.
#pragma once

#include "support/abi.h"

#include <objc/message.h>

extern "C" {
// This is the plain messenger's way into the slow lookup, and the IMP of an empty bucket. The
// startup object knows it as _herald_miss.
[[gnu::visibility("hidden")]] void _herald_missPlain();
// This method returns zero in every register. Its receiver must be nil.
[[gnu::visibility("hidden")]] void _herald_returnZero();
}

namespace herald {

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
