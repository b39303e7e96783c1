// Blocks.
#pragma once

#include <objc/objc.h>

namespace herald {

// Its address is the first word of each block class's storage, until that is filled in. Another
// library may define those symbols too, with less room behind them.
inline constinit char unfilledBlockClass = 0;

} // namespace herald
