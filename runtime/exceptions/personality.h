// The C++ library's personality, which ours pass C++ frames on to.
#pragma once

#include <cstdint>
#include <unwind.h>

extern "C" [[gnu::visibility("default")]] _Unwind_Reason_Code
__gxx_personality_v0(int version, _Unwind_Action actions, uint64_t exceptionClass,
                     _Unwind_Exception *exception, _Unwind_Context *context);
