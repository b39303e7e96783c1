// The personality of Apple's ABI, and the C++ library's, which does most of the work for it.
#pragma once

#include "support/compiler.h"

#include <cstdint>
#include <unwind.h>

using Personality = _Unwind_Reason_Code(int version, _Unwind_Action actions,
                                        uint64_t exceptionClass, _Unwind_Exception *exception,
                                        _Unwind_Context *context);

HERALD_EXPORT Personality __objc_personality_v0;
HERALD_EXPORT Personality __gxx_personality_v0;
