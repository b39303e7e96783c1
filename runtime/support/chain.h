// Chain: a list of arrays that only grows, and is read without a lock.
//
// Invariant: an item never moves, so the reflection functions hand out its address.
// Readers:   load each link with acquire, which pairs with the release in prepend() or append().
// Writers:   hold the model lock, so their own loads are relaxed. They fill a chunk before they add
//            it.
#pragma once

#include "support/slab.h"

#include <atomic>
#include <span>

namespace herald {

template <typename T> struct Chunk {
  std::atomic<Chunk *> next;
  // In a chain's first chunk, this is its last. Only writers use it.
  Chunk *last;
  uint32_t count;
  uint32_t extraSize;
  T storage[];

  // Makes a chunk whose items the caller constructs. The extra bytes follow them, for strings that
  // they own.
  static Chunk *make(size_t count, size_t extraSize = 0) REQUIRES(modelLock) {
    return new (modelSlab.take(sizeFor(count, extraSize)))
        Chunk{nullptr, nullptr, static_cast<uint32_t>(count), static_cast<uint32_t>(extraSize)};
  }
  static size_t sizeFor(size_t count, size_t extraSize) {
    return sizeof(Chunk) + count * sizeof(T) + extraSize;
  }

  // Makes a chunk with an item for each source, or returns null if there are none.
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
  // Adds the chunk, which may be null, before the others.
  void prepend(Chunk<T> *chunk) {
    if (!chunk)
      return;
    Chunk<T> *head = head_.load(std::memory_order_relaxed);
    chunk->next.store(head, std::memory_order_relaxed);
    chunk->last = head ? head->last : chunk;
    head_.store(chunk, std::memory_order_release);
  }

  // Adds the chunk, which may be null, after the others.
  void append(Chunk<T> *chunk) {
    Chunk<T> *head = head_.load(std::memory_order_relaxed);
    if (head && chunk)
      std::exchange(head->last, chunk)->next.store(chunk, std::memory_order_release);
    else
      prepend(chunk);
  }

  // Makes this chain start with the other's chunks, without copying them.
  void share(const Chain &other) { head_.store(other.head_.load()); }

  // Returns the first item that matches, or null.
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

  Chunk<T> *firstChunk() const { return head_.load(std::memory_order_acquire); }
  bool empty() const { return !firstChunk(); }

  // Frees every chunk. No reader may be left.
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
