// Bucket: what one cache knows about one selector.
//
// Invariant: a bucket serves one selector for ever. Its key is that selector while it has a method,
//            and otherwise has a state added, so that a messenger's one comparison fails.
//            A reader that has matched the key then finds a method of that selector, however late
//            it looks: losing its method does not change a bucket's IMP.
//            aarch64 differs there; see kVoidsImp.
// Readers:   take no lock, and load the key before the IMP.
// Writers:   hold the model lock.
#pragma once

#include "support/locks.h"
#include "support/messenger.h"

#include <atomic>

namespace herald {

// These use bits that are clear in every selector.
enum class BucketState : uintptr_t {
  HasMethod = 0,
  // Nothing is known: the method has changed, or the selector was never cached.
  Voided = 2,
  // The search found nothing, and the resolver has been asked.
  Unanswered = 4,
  // In place of either answer while messages are being watched.
  Observed = 6,
};

struct CachedAnswer {
  BucketState state = BucketState::Voided;
  // This is null unless the state is HasMethod.
  IMP imp = nullptr;

  static CachedAnswer of(IMP imp) {
    return {imp ? BucketState::HasMethod : BucketState::Unanswered, imp};
  }
  bool hasMethod() const { return state == BucketState::HasMethod; }
};

// aarch64's messengers spare themselves an acquire, and so may get the IMP before the key. There
// a bucket with no method must not keep an old one, and readers test the IMP as well.
#ifdef __aarch64__
constexpr bool kVoidsImp = true;
#else
constexpr bool kVoidsImp = false;
#endif

class Bucket {
public:
  // Returns the selector that the bucket serves, or null. The load is relaxed, since a reader uses
  // it only to end a search.
  SEL selector() const {
    return reinterpret_cast<SEL>(key_.load(std::memory_order_relaxed) &
                                 ~uintptr_t{BUCKET_STATE_MASK});
  }

  // Returns a BucketState if the bucket serves this selector, and otherwise some other number.
  BucketState stateFor(SEL sel) const {
    // Acquire: pairs with the release in write(), and so shows the IMP that goes with the key.
    return BucketState{key_.load(std::memory_order_acquire) ^ reinterpret_cast<uintptr_t>(sel)};
  }

  // Returns the answer that goes with a state that stateFor() has given.
  CachedAnswer answerIn(BucketState state) const {
    if (UNLIKELY(state != BucketState::HasMethod))
      return {state};
    // Acquire: pairs with the release in write(). Whoever finds a method also sees what
    // +initialize wrote.
    IMP imp = imp_.load(std::memory_order_acquire);
    return kVoidsImp && imp == _herald_missPlain ? CachedAnswer() : CachedAnswer{state, imp};
  }

  CachedAnswer answerFor(SEL sel) const { return answerIn(stateFor(sel)); }

  CachedAnswer read() const REQUIRES(modelLock) {
    return selector() ? answerFor(selector()) : CachedAnswer();
  }

  void write(SEL sel, CachedAnswer answer) REQUIRES(modelLock) {
    auto key = reinterpret_cast<uintptr_t>(sel);
    // A null selector matches an empty bucket, and must not find a method there. The store is
    // relaxed because the next one releases it.
    if (!selector())
      key_.store(key | static_cast<uintptr_t>(BucketState::Voided), std::memory_order_relaxed);
    // Release, twice: pairs with answerIn() and stateFor(). The first also orders the store above.
    if (answer.hasMethod() || kVoidsImp)
      imp_.store(answer.hasMethod() ? answer.imp : _herald_missPlain, std::memory_order_release);
    key_.store(key | static_cast<uintptr_t>(answer.state), std::memory_order_release);
  }

private:
  std::atomic<uintptr_t> key_ = 0;
  std::atomic<IMP> imp_ = _herald_missPlain;

  friend struct MethodCacheLayout;
};

inline bool isBucketState(BucketState state) {
  return !(static_cast<uintptr_t>(state) & ~uintptr_t{BUCKET_STATE_MASK});
}

} // namespace herald
