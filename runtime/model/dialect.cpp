#include "model/dialect.h"

namespace herald {

constinit std::atomic<const Dialect *> dialectOfProcess = nullptr;

// The stores here are relaxed, like the load in processDialect(), because a dialect is a constant.
void setDefaultDialect(const Dialect &dialect) {
  dialectOfProcess.store(&dialect, std::memory_order_relaxed);
}

void settleProcessDialect(const Dialect &dialect) {
  static constinit bool isSettled GUARDED_BY(loaderLock) = false;
  if (std::exchange(isSettled, true))
    return;
  dialectOfProcess.store(&dialect, std::memory_order_relaxed);
  dialect.didSettleProcess();
}

} // namespace herald
