#include "objects/pins.h"

namespace herald {

// This counts the awaited pins that have ended, and is only there to be slept on.
static constinit std::atomic<uint32_t> endedPins = 0;

Pin::Pin(Stripe &stripe, id object) UNCHECKED_LOCKING
    : stripe_(stripe),
      object_(object),
      next_(stripe.pins.load(std::memory_order_relaxed)) {
  stripe.pins.store(this, std::memory_order_relaxed);
  stripe.references.unlock();
}

template <typename Matches> Pin *Pin::find(Stripe &stripe, Matches matches) {
  Pin *pin = stripe.pins.load(std::memory_order_relaxed);
  while (pin && !matches(*pin))
    pin = pin->next_;
  return pin;
}

void Pin::unlink() {
  if (Pin *previous = find(stripe_, [this](Pin &pin) { return pin.next_ == this; })) {
    previous->next_ = next_;
    return;
  }
  race_detector::releasing(&stripe_.pins);
  // Release: pairs with hasAny().
  stripe_.pins.store(next_, std::memory_order_release);
}

Pin::~Pin() noexcept(false) {
  {
    LockGuard guard(stripe_.references);
    unlink();
  }
  if (isAwaited_) {
    endedPins.fetch_add(1, std::memory_order_relaxed);
    wakeSleepers(&endedPins);
  }
  for (; choreCount_ > 0; --choreCount_)
    if (!leaveChore(stripe_, object_, chore_))
      chore_(object_);
}

bool Pin::leaveChoreSlowly(Stripe &stripe, id object, Chore chore) {
  LockGuard guard(stripe.references);
  Pin *pin = find(stripe, [object](Pin &pin) { return pin.object_ == object; });
  if (pin) {
    pin->chore_ = chore;
    ++pin->choreCount_;
  }
  return pin != nullptr;
}

void Pin::awaitOthers(Stripe &stripe, id object) {
  while (UNLIKELY(hasAny(stripe))) {
    uint32_t seen = 0;
    {
      LockGuard guard(stripe.references);
      Pin *pin = find(stripe, [object](Pin &pin) {
        return pin.object_ == object && pin.thread_ != currentThread();
      });
      if (!pin)
        return;
      pin->isAwaited_ = true;
      seen = endedPins.load(std::memory_order_relaxed);
    }
    sleepWhile(endedPins, seen);
  }
}

void Pin::abandonOtherThreads() {
  for (Stripe &stripe : stripes)
    while (Pin *pin = find(stripe, [](Pin &pin) { return pin.thread_ != currentThread(); }))
      pin->unlink();
}

} // namespace herald
