#include "model/name_table.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace herald {

// Returns the eight bytes of a name that start here, with zeros past its end.
static uint64_t wordOf(const Name &name, size_t start) {
  uint64_t word = 0;
  size_t left = name.length - start;
  if (left > 0 && name.length >= sizeof word) {
    size_t excess = sizeof word - std::min(left, sizeof word);
    memcpy(&word, name.text + start - excess, sizeof word);
    return word >> CHAR_BIT * excess;
  }
  while (left-- > 0)
    word = word << CHAR_BIT | static_cast<uint8_t>(name.text[start + left]);
  return word;
}

// Every load here is an acquire, which pairs with the releases in place() and vacate(). A reader
// that sees a class therefore sees its name, and one that sees part of a later name sees the
// removal that came before it.
struct NameTable::Entry {
  Entry *next;
  // This is Nil while the entry is vacant.
  std::atomic<Class> cls;
  std::atomic<uint32_t> removals;
  std::atomic<uint32_t> hash;
  size_t capacity;
  std::atomic<uint64_t> words[];

  // Returns the entry's class if it has this name, and otherwise Nil.
  Class classIfNamed(const Name &name) const {
    uint32_t before = removals.load(std::memory_order_acquire);
    Class found = cls.load(std::memory_order_acquire);
    if (hash.load(std::memory_order_acquire) != name.hash || name.length >= capacity)
      return nullptr;
    for (size_t start = 0; start <= name.length; start += sizeof *words)
      if (words[start / sizeof *words].load(std::memory_order_acquire) != wordOf(name, start))
        return nullptr;
    return removals.load(std::memory_order_acquire) == before ? found : nullptr;
  }
};

struct NameTable::Table {
  // This keeps the older tables within a leak checker's reach.
  Table *outgrown;
  size_t size;
  std::atomic<Entry *> buckets[];

  std::atomic<Entry *> &bucketOf(const Name &name) { return buckets[name.hash & (size - 1)]; }

  // Calls action(entry) for each entry that is not vacant.
  template <typename Action> void forEach(Action action) REQUIRES(modelLock) {
    for (size_t index = 0; index < size; ++index)
      for (Entry *entry = buckets[index]; entry; entry = entry->next)
        if (entry->cls)
          action(*entry);
  }
};

Class NameTable::find(const Name &name) const {
  // Acquire, twice: pairs with the releases in grow() and place().
  Table *table = table_.load(std::memory_order_acquire);
  if (!table)
    return nullptr;
  for (Entry *entry = table->bucketOf(name).load(std::memory_order_acquire); entry;
       entry = entry->next)
    if (Class cls = entry->classIfNamed(name))
      return race_detector::found(cls);
  return nullptr;
}

void NameTable::add(const Name &name, Class cls) {
  if (Table *table = table_; !table || count_ == table->size)
    grow();
  place(*table_, name, cls);
  ++count_;
}

bool NameTable::remove(const Name &name, Class cls) {
  Table *table = table_;
  for (Entry *entry = table ? table->bucketOf(name).load() : nullptr; entry; entry = entry->next) {
    if (entry->classIfNamed(name) == cls) {
      vacate(*entry);
      return true;
    }
  }
  return false;
}

void NameTable::removeAll(Class cls) {
  if (Table *table = table_)
    table->forEach([&](Entry &entry) REQUIRES(modelLock) {
      if (entry.cls == cls)
        vacate(entry);
    });
}

// Replaces the table with a larger one, which has copies of the entries.
void NameTable::grow() {
  constexpr size_t kFirstSize = 16;
  constexpr size_t kGrowth = 4;
  Table *old = table_;
  size_t size = old ? old->size * kGrowth : kFirstSize;
  auto *table = new (allocateZeroed(sizeof(Table) + size * sizeof(void *))) Table{old, size};
  if (old)
    old->forEach([&](Entry &entry) REQUIRES(modelLock) {
      // Only writers change the words, and this thread is the writer.
      const auto *text = reinterpret_cast<const char *>(entry.words);
      place(*table, Name(text, strlen(text), entry.hash), entry.cls);
    });
  // Release: pairs with the first acquire in find().
  table_.store(table, std::memory_order_release);
}

// Writes the name into a vacant entry of its bucket, or into a new one.
void NameTable::place(Table &table, const Name &name, Class cls) {
  constexpr size_t kLeastCapacity = 32;
  std::atomic<Entry *> &bucket = table.bucketOf(name);
  Entry *entry = bucket;
  while (entry && (entry->cls || name.length >= entry->capacity))
    entry = entry->next;
  if (!entry) {
    size_t capacity = std::max(kLeastCapacity, std::bit_ceil(name.length + size_t{1}));
    size_t size = sizeof(Entry) + capacity;
    entry = new (memset(arena_.take(size), 0, size)) Entry{bucket, nullptr, 0, 0, capacity};
    // Release: pairs with the second acquire in find().
    bucket.store(entry, std::memory_order_release);
  }
  // Release, for all: pairs with the acquires in classIfNamed().
  for (size_t start = 0; start <= name.length; start += sizeof *entry->words)
    entry->words[start / sizeof *entry->words].store(wordOf(name, start),
                                                     std::memory_order_release);
  entry->hash.store(name.hash, std::memory_order_release);
  race_detector::publishing();
  entry->cls.store(cls, std::memory_order_release);
}

// Takes the entry's name out of the table.
void NameTable::vacate(Entry &entry) {
  // Release, twice: pairs with the acquires in classIfNamed().
  entry.cls.store(nullptr, std::memory_order_release);
  entry.removals.store(entry.removals + 1, std::memory_order_release);
  --count_;
}

} // namespace herald
