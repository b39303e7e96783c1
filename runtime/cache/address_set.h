// AddressSet: a set of pointers that never calls malloc, for what a cache's fill must record. Most
// sets have one member. Null cannot be one.
#pragma once

#include "cache/table_memory.h"
#include "support/containers.h"

#include <algorithm>
#include <span>

namespace herald {

template <typename Pointer> class AddressSet {
public:
  void insert(Pointer member) REQUIRES(modelLock) {
    if (first_ == member)
      return;
    if (size() == 0) {
      first_ = member;
      return;
    }
    if (2 * (otherCount_ + 1) > capacity_)
      resize(std::max(kFirstCapacity, 2 * capacity_));
    otherCount_ += !std::exchange(others_[indexFor(member)], member);
  }

  void erase(Pointer member) REQUIRES(modelLock) {
    if (first_ == member) {
      first_ = nullptr;
      return;
    }
    size_t index = capacity_ ? indexFor(member) : 0;
    if (!capacity_ || !std::exchange(others_[index], nullptr))
      return;
    // A search must not stop at the hole, so the rest of the run goes in again.
    while (Pointer moved = std::exchange(others_[index = after(index)], nullptr))
      others_[indexFor(moved)] = moved;
    if (--otherCount_ < capacity_ / kFirstCapacity && capacity_ > kFirstCapacity)
      resize(capacity_ / 2);
  }

  size_t size() const { return (first_ != nullptr) + otherCount_; }

  template <typename Action> void forEach(Action action) const {
    if (first_)
      action(first_);
    for (Pointer member : std::span(others_, capacity_))
      if (member)
        action(member);
  }

private:
  static constexpr uint32_t kFirstCapacity = 8;

  size_t after(size_t index) const { return (index + 1) & (capacity_ - 1); }

  // Returns the index of the slot that has the member, or else of the empty one where it belongs.
  size_t indexFor(Pointer member) const {
    size_t index = AddressHash()(member) & (capacity_ - 1);
    while (others_[index] && others_[index] != member)
      index = after(index);
    return index;
  }

  void resize(uint32_t capacity) REQUIRES(modelLock) {
    std::span old(others_, std::exchange(capacity_, capacity));
    others_ = static_cast<Pointer *>(takeTableMemory(capacity * sizeof(void *)));
    std::fill_n(others_, capacity, nullptr);
    for (Pointer member : old)
      if (member)
        others_[indexFor(member)] = member;
    if (!old.empty())
      giveBackTableMemory(static_cast<void *>(old.data()), old.size_bytes());
  }

  Pointer first_ = nullptr;
  Pointer *others_ = nullptr;
  uint32_t capacity_ = 0;
  uint32_t otherCount_ = 0;
};

} // namespace herald
