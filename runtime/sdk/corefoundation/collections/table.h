// The hash table of a dictionary, set or bag with callbacks.
#pragma once

#import "callbacks.h"

#include <unordered_map>
#include <utility>
#include <vector>

namespace herald {

// A release callback may run any code, so it is called only once the table is consistent.
class Table {
public:
  Callbacks keys, values;
  Mutations mutations;

  Table() = default;
  Table(const Table &) = delete;
  ~Table() { releaseAll(); }

  // Fills an empty table.
  void copyFrom(const Table &other) {
    keys = other.keys;
    values = other.values;
    for (auto [key, value] : other.map_)
      set(key, value);
  }

  size_t size() const { return map_.size(); }

  using Entry = std::pair<const void *const, const void *>;

  const Entry *find(const void *key) const {
    auto found = map_.find(key);
    return found == map_.end() ? nullptr : &*found;
  }

  // An equal key that is already there stays.
  void set(const void *key, const void *value) {
    mutations.note();
    value = values.retain(value);
    auto found = map_.find(key);
    if (found == map_.end())
      map_.emplace(keys.retain(key), value);
    else
      values.release(std::exchange(found->second, value));
  }

  void remove(const void *key) {
    mutations.note();
    if (auto node = map_.extract(key)) {
      keys.release(node.key());
      values.release(node.mapped());
    }
  }

  void clear() {
    mutations.note();
    releaseAll();
  }

  bool equals(const Table &other) const {
    for (auto [key, value] : map_) {
      const Entry *entry = other.find(key);
      if (!entry || !values.equal(value, entry->second))
        return false;
    }
    return size() == other.size();
  }

  NSArray *allKeys() const {
    return column(keys, [](const Entry &entry) { return entry.first; });
  }

  NSArray *allValues() const {
    return column(values, [](const Entry &entry) { return entry.second; });
  }

  // Does the work of -countByEnumeratingWithState:objects:count:, for the keys.
  NSUInteger enumerate(NSFastEnumerationState *state, id *buffer, NSUInteger capacity) {
    static_assert(sizeof(Map::iterator) < sizeof state->extra);
    auto *position = reinterpret_cast<Map::iterator *>(&state->extra[1]);
    if (!std::exchange(state->state, 1)) {
      state->extra[0] = mutations.count;
      new (position) Map::iterator(map_.begin());
    }
    state->mutationsPtr = &mutations.count;
    state->itemsPtr = buffer;
    // After a mutation the position is useless. The caller raises before it reads this item.
    if (state->extra[0] != mutations.count)
      return 1;
    NSUInteger count = 0;
    for (; count < capacity && *position != map_.end(); ++*position)
      buffer[count++] = (id)(*position)->first;
    return count;
  }

private:
  struct Hash {
    const Callbacks *callbacks;
    size_t operator()(const void *key) const { return callbacks->hash(key); }
  };
  struct Equal {
    const Callbacks *callbacks;
    bool operator()(const void *first, const void *second) const {
      return callbacks->equal(first, second);
    }
  };
  using Map = std::unordered_map<const void *, const void *, Hash, Equal>;

  template <typename Pick> NSArray *column(const Callbacks &callbacks, Pick pick) const {
    std::vector<const void *> picked;
    for (const Entry &entry : map_)
      picked.push_back(pick(entry));
    return arrayOf(callbacks, picked.data(), picked.size());
  }

  void releaseAll() {
    Map old(0, Hash{&keys}, Equal{&keys});
    old.swap(map_);
    for (auto [key, value] : old) {
      keys.release(key);
      values.release(value);
    }
  }

  Map map_{0, Hash{&keys}, Equal{&keys}};
};

} // namespace herald
