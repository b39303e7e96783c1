// GCC's dialect, which is the behaviour of that compiler's libobjc.
#pragma once

#include "model/dialect.h"

namespace herald::gcc {

const Dialect &dialect();

} // namespace herald::gcc
