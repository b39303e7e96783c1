// The count word: one algorithm for every reference count, wherever it is kept.
//
//   bits 63..50  the owners beyond the first, signed
//   bit  49      more are in the spill table
//   bit  48      the last owner has let go
//   bits 47..3   the payload: the class in an isa, a block's flags, the padding before an object
//   bits 2, 1    the object has associations; weak references
//   bit  0       in an isa: that it is packed like this
//
// A retain or release is one unconditional atomic add, and looks at the result afterwards. The
// field spills at half its range, which leaves room for 4,096 threads that have added and not yet
// looked. One more stops the program.
//
// On x86_64 the add has no lock prefix while the process has one thread, nor when the only owner
// lets go of an object that no other thread can reach.
#pragma once

#include "model/object.h"
#include "support/one_thread.h"

namespace herald {

constexpr uintptr_t kPackedIsa = 1;
constexpr uintptr_t kWeaklyReferenced = 2;
constexpr uintptr_t kHasAssociations = 4;
constexpr uintptr_t kDying = uintptr_t{1} << 48;
constexpr uintptr_t kSpilled = uintptr_t{1} << 49;
constexpr unsigned kCountShift = 50;

// A value that a count word has held.
class Count {
public:
  explicit constexpr Count(uintptr_t bits) : bits_(bits) {}

  intptr_t extraOwners() const { return static_cast<intptr_t>(bits_) >> kCountShift; }
  // Returns those of these marks or payload bits that are set.
  uintptr_t bits(uintptr_t wanted) const { return bits_ & wanted; }
  // Says whether the last owner has let go. The field is negative between the last release and its
  // setting of kDying.
  bool isDying() const { return bits(kDying) || (extraOwners() < 0 && !bits(kSpilled)); }
  // Says whether there is one owner, with nothing spilled, and the object is not yet dying.
  bool hasSoleOwner() const { return bits_ < kDying; }

private:
  friend class CountWord;
  uintptr_t bits_;
};

// Every order here is relaxed unless it says otherwise: the caller is an owner, or holds the lock
// that the object's destruction needs, so nothing can be destroyed meanwhile.
class CountWord {
public:
  // Returns the word at this index from the start of an object.
  static CountWord &at(id object, ptrdiff_t index) {
    return reinterpret_cast<CountWord *>(object)[index];
  }

  // Gives a new word its one owner.
  void start(uintptr_t payload) { word_.store(payload, std::memory_order_relaxed); }
  Count load() const { return Count(word_.load(std::memory_order_relaxed)); }

  // Adds an owner and returns the object, which lets the rare call be a tail call.
  [[gnu::always_inline]] id addOwner(id object) {
    Count before(0);
    if (isAlone()) {
      before = load();
      unlockedWord() += kOneOwner;
    } else {
      before = Count(word_.fetch_add(kOneOwner, std::memory_order_relaxed));
    }
    return UNLIKELY(before.extraOwners() >= kSpillThreshold) ? spill(object, before) : object;
  }

  // Adds an owner, unless the object is dying. The caller need not be one.
  [[gnu::always_inline]] bool tryToAddOwner() {
    Count seen = load();
    if (UNLIKELY(!seen.bits(kWeaklyReferenced)))
      expectRivals();
    do {
      if (UNLIKELY(seen.isDying()))
        return false;
    } while (!add(seen, kOneOwner));
    if (UNLIKELY(seen.extraOwners() >= kSpillThreshold))
      spill(nullptr, seen);
    return true;
  }

  // Removes an owner. If that was the last, it marks the object as dying and returns kEnd(object),
  // and otherwise a zero. Every release in the runtime is this one.
  template <auto kEnd> [[gnu::always_inline]] auto removeOwner(id object) {
    if (isAlone() || isUnrivalled())
      return subtractUnlocked<kEnd>(object);
    // The call is out of line so that the usual path needs no stack frame.
    return race_detector::needsHints() ? subtractWithHint<kEnd>(object) : subtract<kEnd>(object);
  }

  // A thread that neither owns an object nor has a weak reference to it calls this before it
  // touches the count. From then on, no last release in the process counts on having no rival.
  static void expectRivals() {
    // Acquire: pairs with startExpectingRivals().
    if (kHasUnlockedUpdates && UNLIKELY(!allExpectRivals.load(std::memory_order_acquire)))
      startExpectingRivals();
  }

  // Returns the number of owners, which is 0 for a dying object.
  size_t countOwners();

  // Sets kWeaklyReferenced or kHasAssociations, and says whether it was clear.
  bool mark(uintptr_t kind) {
    if (load().bits(kind))
      return false;
    if (!isAlone())
      return !(word_.fetch_or(kind, std::memory_order_relaxed) & kind);
    unlockedWord() += kind;
    return true;
  }

  // Sets the mark in one step, so that a last release either sees it or comes first.
  [[gnu::always_inline]] bool markUnlessDying(uintptr_t kind) {
    for (Count seen = load(); !seen.isDying();)
      if (seen.bits(kind) || add(seen, kind))
        return true;
    return false;
  }

  // Clears a mark of a dying object, whose word only this thread changes.
  void unmark(uintptr_t kind) { word_.store(load().bits(~kind), std::memory_order_relaxed); }

  // Puts another class in a packed isa, and returns the one that was there.
  Class exchangeClass(Class cls);

  // Drops the spilled owners of an object that is destroyed in spite of them.
  void forgetSpilledOwners();

private:
  static constexpr uintptr_t kOneOwner = uintptr_t{1} << kCountShift;
  static constexpr intptr_t kSpillThreshold = 4096;

  // A signal handler may retain and release, so an unlocked update must be one instruction. It is
  // one in optimized code for x86_64, as test/counts/handlers-keep-the-count.m holds.
#if defined(__x86_64__) && defined(__OPTIMIZE__) && !defined(HERALD_IS_INSTRUMENTED)
  static constexpr bool kHasUnlockedUpdates = true;
#else
  static constexpr bool kHasUnlockedUpdates = false;
#endif

  // The first is set as soon as a rival appears, and the second once every thread knows that.
  static inline constinit std::atomic<bool> hasRivals = false;
  static inline constinit std::atomic<bool> allExpectRivals = false;
  [[gnu::cold]] static void startExpectingRivals();

  volatile uintptr_t &unlockedWord() { return reinterpret_cast<volatile uintptr_t &>(word_); }
  static bool isAlone() { return kHasUnlockedUpdates && hasOneThread(); }

  // Says whether the caller is the only owner, and no weak load or other rival can add one.
  bool isUnrivalled() const {
    // Acquire: pairs with subtract(), so the last owner sees what the others wrote.
    return kHasUnlockedUpdates &&
           !(word_.load(std::memory_order_acquire) & (-kDying | kWeaklyReferenced)) &&
           !hasRivals.load(std::memory_order_relaxed);
  }

  bool replace(Count &seen, uintptr_t bits) {
    return word_.compare_exchange_weak(seen.bits_, bits, std::memory_order_relaxed);
  }

  // Adds to the word, unless another thread has changed it. Then it brings seen up to date.
  [[gnu::always_inline]] bool add(Count &seen, uintptr_t change) {
    if (!isAlone())
      return replace(seen, seen.bits_ + change);
    unlockedWord() += change;
    return true;
  }

  template <auto kEnd> [[gnu::always_inline]] auto subtractUnlocked(id object) {
    // Only the sign is used, which the instruction gives without the value.
    uintptr_t after = unlockedWord() - kOneOwner;
    unlockedWord() = after;
    if (static_cast<intptr_t>(after) >= 0)
      return decltype(kEnd(object))();
    return endIfLast<kEnd>(object, Count(load().bits_ + kOneOwner));
  }

  template <auto kEnd> [[gnu::noinline]] auto subtractWithHint(id object) {
    race_detector::releasing(this);
    return subtract<kEnd>(object);
  }

  template <auto kEnd> [[gnu::always_inline]] auto subtract(id object) {
    // Release and acquire: pairs with itself, so the last owner sees what the others wrote.
    Count before(word_.fetch_sub(kOneOwner, std::memory_order_acq_rel));
    return before.extraOwners() > 0 ? decltype(kEnd(object))() : endIfLast<kEnd>(object, before);
  }

  template <auto kEnd> [[gnu::noinline]] auto endIfLast(id object, Count before) {
    if (UNLIKELY(!before.hasSoleOwner()) || race_detector::needsHints())
      return endIfLastSlowly<kEnd>(object, before);
    markDying(before);
    return kEnd(object);
  }

  template <auto kEnd> [[gnu::noinline]] auto endIfLastSlowly(id object, Count before) {
    return wasLastOwner(object, before) ? kEnd(object) : decltype(kEnd(object))();
  }

  // Sets kDying. A plain store will do. Nobody else may add an owner or a mark, and those who try
  // see a negative field.
  void markDying(Count before) { word_.store(before.bits_ | kDying, std::memory_order_relaxed); }

  id spill(id object, Count before);
  bool wasLastOwner(id object, Count before);
  Count takeSpilledOwnersBack();

  std::atomic<uintptr_t> word_;
};

} // namespace herald
