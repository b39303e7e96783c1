// The runtime works between a program's failing call and its look at errno.
#pragma once

#include <cerrno>

namespace herald {

struct ErrnoKeeper {
  int saved = errno;
  ~ErrnoKeeper() { errno = saved; }
};

} // namespace herald
