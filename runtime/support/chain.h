// Chain: a list of arrays that only grows, and is read without a lock.
//
// Invariant: an item never moves, so the reflection functions hand out its address.
// Readers:   load each link with acquire, which pairs with the release that added the chunk.
// Writers:   hold the model lock, and fill a chunk before they add it.
#pragma once

#include "support/slab.h"

#include <atomic>
#include <span>

namespace herald {

template <typename T> struct Chunk {
  std::atomic<Chunk *> next;
  size_t count;
  size_t extraSize;
  T storage[];

  // The caller constructs the items. The extra bytes follow them, for strings that they own.
  static Chunk *make(size_t count, size_t extraSize = 0) REQUIRES(modelLock) {
    return new (modelSlab.take(sizeFor(count, extraSize))) Chunk{nullptr, count, extraSize};
  }
  static size_t sizeFor(size_t count, size_t extraSize) {
    return sizeof(Chunk) + count * sizeof(T) + extraSize;
  }

  // One item for each source. Null if there are none.
  template <typename Sources, typename Convert>
  static Chunk *from(const Sources &sources, Convert convert) REQUIRES(modelLock) {
    if (std::empty(sources))
      return nullptr;
    Chunk *chunk = make(std::size(sources));
    T *item = chunk->storage;
    for (auto &&source : sources)
      new (static_cast<void *>(item++)) T(convert(source));
    return chunk;
  }

  std::span<T> items() { return {storage, count}; }
  char *extraBytes() { return reinterpret_cast<char *>(storage + count); }
};

template <typename T> class Chain {
public:
  // Both accept null.
  void prepend(Chunk<T> *chunk) {
    if (!chunk)
      return;
    chunk->next.store(head_.load(std::memory_order_relaxed), std::memory_order_relaxed);
    head_.store(chunk, std::memory_order_release);
  }

  void append(Chunk<T> *chunk) {
    std::atomic<Chunk<T> *> *link = &head_;
    while (Chunk<T> *next = link->load(std::memory_order_relaxed))
      link = &next->next;
    link->store(chunk, std::memory_order_release);
  }

  // Starts with the other's chunks, without copying them.
  void share(const Chain &other) { head_.store(other.head_.load()); }

  template <typename Matches> [[gnu::always_inline]] T *find(Matches matches) const {
    for (Chunk<T> *chunk = head_.load(std::memory_order_acquire); chunk;
         chunk = chunk->next.load(std::memory_order_acquire))
      for (T &item : chunk->items())
        if (matches(item))
          return &item;
    return nullptr;
  }

  template <typename Action> void forEach(Action action) const {
    find([&](T &item) {
      action(item);
      return false;
    });
  }

  bool empty() const { return !head_.load(std::memory_order_acquire); }

  // No reader may be left.
  void freeChunks() REQUIRES(modelLock) {
    while (Chunk<T> *chunk = head_.load(std::memory_order_relaxed)) {
      head_.store(chunk->next.load(std::memory_order_relaxed), std::memory_order_relaxed);
      modelSlab.giveBack(chunk, Chunk<T>::sizeFor(chunk->count, chunk->extraSize));
    }
  }

private:
  std::atomic<Chunk<T> *> head_ = nullptr;
};

} // namespace herald
