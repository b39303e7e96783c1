// Apple's dialect: the reader for its metadata, and objc4's rules.
#pragma once

#include "abi/apple/records.h"

namespace herald::apple {

const Format &format();
const Dialect &dialect();

// Returns the code of +load in a list of class methods, or null.
IMP findLoadMethod(const List *methods);

// The runtime's own NSObject, or Nil if some image's has taken its symbol.
extern constinit Class builtInRoot;

} // namespace herald::apple
