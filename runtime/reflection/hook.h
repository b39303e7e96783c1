// A hook of the objc_setHook_ kind: each one calls the one before for what it does not answer.
#pragma once

#include "support/initialized.h"

#include <atomic>

namespace herald {

template <typename Function> class ChainedHook {
public:
  constexpr explicit ChainedHook(Function initial) : current_(initial) {}

  // Returns the newest hook. Acquire: pairs with the release in set().
  Function get() const { return current_.load(std::memory_order_acquire); }

  // Installs the hook. Release: pairs with the acquire in get(), since another thread may run the
  // new hook at once, and must find *outPrevious set.
  void set(Function hook, Function *outPrevious) {
    Function previous = get();
    do
      giveResult(outPrevious, previous);
    while (!current_.compare_exchange_weak(previous, hook, std::memory_order_acq_rel));
  }

private:
  std::atomic<Function> current_;
};

} // namespace herald
