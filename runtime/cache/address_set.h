// AddressSet: a set of pointers that never calls malloc, for what a cache's fill must record. Most
// sets have one member, and take one word. A member is even, and not null.
#pragma once

#include "cache/table_memory.h"
#include "support/containers.h"

#include <algorithm>
#include <span>

namespace herald {

template <typename Pointer> class AddressSet {
public:
  void insert(Pointer member) REQUIRES(modelLock) {
    if (!word_ || word_ == member) {
      word_ = member;
      return;
    }
    if (!table() || table()->count >= table()->capacity / 4 * 3)
      resize(table() ? 2 * table()->capacity : kFirstCapacity);
    table()->add(member);
  }

  void erase(Pointer member) REQUIRES(modelLock) {
    if (word_ == member)
      word_ = nullptr;
    Table *from = table();
    if (!from || !from->remove(member))
      return;
    if (from->count == 0)
      drain([](Pointer) {});
    else if (from->count < from->capacity / kFirstCapacity)
      resize(from->capacity / 2);
  }

  size_t size() const { return table() ? table()->count : word_ != nullptr; }

  template <typename Action> void forEach(Action action) const {
    for (Pointer member : table() ? std::span(table()->slots, table()->capacity)
                                  : std::span<const Pointer>(&word_, 1))
      if (member)
        action(member);
  }

  // Empties the set, and then passes each former member to the action, which may put it back.
  template <typename Action> void drain(Action action) REQUIRES(modelLock) {
    AddressSet former = std::exchange(*this, {});
    former.forEach(action);
    former.freeTable();
  }

private:
  static constexpr uint32_t kFirstCapacity = 8;

  struct Table {
    uint32_t capacity;
    uint32_t count;
    Pointer slots[];

    static size_t sizeFor(uint32_t capacity) { return sizeof(Table) + capacity * sizeof(void *); }
    size_t after(size_t index) const { return (index + 1) & (capacity - 1); }

    // Returns the index of the slot that has the member, or else of the empty one where it belongs.
    size_t indexFor(Pointer member) const {
      size_t index = AddressHash()(member) & (capacity - 1);
      while (slots[index] && slots[index] != member)
        index = after(index);
      return index;
    }

    void add(Pointer member) { count += !std::exchange(slots[indexFor(member)], member); }

    bool remove(Pointer member) {
      size_t index = indexFor(member);
      if (!std::exchange(slots[index], nullptr))
        return false;
      // A search must not stop at the hole, so the rest of the run goes in again.
      while (Pointer moved = std::exchange(slots[index = after(index)], nullptr))
        slots[indexFor(moved)] = moved;
      --count;
      return true;
    }
  };

  Table *table() const {
    auto bits = reinterpret_cast<uintptr_t>(word_);
    return bits & 1 ? reinterpret_cast<Table *>(bits - 1) : nullptr;
  }

  void freeTable() REQUIRES(modelLock) {
    if (table())
      giveBackTableMemory(table(), Table::sizeFor(table()->capacity));
  }

  void resize(uint32_t capacity) REQUIRES(modelLock) {
    auto *resized = new (takeTableMemory(Table::sizeFor(capacity))) Table{capacity, 0};
    std::fill_n(resized->slots, capacity, nullptr);
    drain([resized](Pointer member) { resized->add(member); });
    word_ = reinterpret_cast<Pointer>(reinterpret_cast<uintptr_t>(resized) + 1);
  }

  // This is null, the one member, or one more than the address of a table.
  Pointer word_ = nullptr;
};

} // namespace herald
