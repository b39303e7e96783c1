// GNUstep's dialect, which is libobjc2's behaviour. It serves that runtime's 1.x and 2.x ABIs.
#pragma once

#include "model/dialect.h"

namespace herald::gnustep {

const Dialect &dialect();

// Returns the format of the 2.x ABI.
const Format &format();

} // namespace herald::gnustep
