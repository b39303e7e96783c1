// GNUstep's rules for objects, which also serve GCC's.
#pragma once

#include "model/dialect.h"

namespace herald::gnustep {

const Family &family();

// Also makes it the family of the process.
const Family &adoptFamily();

// _objc_msgForward, or its _stret form if the selector's types call for that.
IMP forwarderFor(SEL sel);

} // namespace herald::gnustep
