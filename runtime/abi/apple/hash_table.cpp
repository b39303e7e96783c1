// NXHashTable. The runtime has no use for it, but old programs do.
#include "support/containers.h"
#include "support/initialized.h"
#include "support/name.h"

#include <objc/hashtable2.h>

using namespace herald;

struct NXHashTable {
  struct Rules {
    NXHashTablePrototype prototype;
    const void *info;
  };
  struct Hash {
    size_t operator()(const void *element) const {
      return AddressHash()(rules.prototype.hash(rules.info, element));
    }
    Rules rules;
  };
  struct Equality {
    bool operator()(const void *one, const void *other) const {
      return one == other || rules.prototype.isEqual(rules.info, one, other);
    }
    Rules rules;
  };

  explicit NXHashTable(const Rules &rules)
      : rules(rules), positions(0, Hash{rules}, Equality{rules}) {}

  Rules rules;
  // An NXHashState has room only for a number, so the elements are also kept in a row.
  Vector<void *> elements;
  tsl::robin_map<const void *, size_t, Hash, Equality,
                 MallocAllocator<std::pair<const void *, size_t>>>
      positions;
};

NXHashTable *NXCreateHashTable(NXHashTablePrototype prototype, unsigned, const void *info) {
  if (prototype.style != 0)
    return nullptr;
  prototype.hash = prototype.hash ? prototype.hash : NXPtrHash;
  prototype.isEqual = prototype.isEqual ? prototype.isEqual : NXPtrIsEqual;
  prototype.free = prototype.free ? prototype.free : NXNoEffectFree;
  return create<NXHashTable>(NXHashTable::Rules{prototype, info});
}
EXPORT_ALIAS(NXCreateHashTableFromZone, NXCreateHashTable);

NXHashTable *NXCopyHashTable(NXHashTable *table) { return create<NXHashTable>(*table); }

void NXEmptyHashTable(NXHashTable *table) {
  table->positions.clear();
  table->elements.clear();
}

void NXResetHashTable(NXHashTable *table) {
  for (void *element : table->elements)
    table->rules.prototype.free(table->rules.info, element);
  NXEmptyHashTable(table);
}

void NXFreeHashTable(NXHashTable *table) {
  NXResetHashTable(table);
  destroy(table);
}

BOOL NXCompareHashTables(NXHashTable *first, NXHashTable *second) {
  return first->elements.size() == second->elements.size() &&
         std::ranges::all_of(first->elements, [=](void *one) { return NXHashMember(second, one); });
}

unsigned NXCountHashTable(NXHashTable *table) { return table->elements.size(); }

int NXHashMember(NXHashTable *table, const void *element) {
  return table->positions.contains(element);
}

void *NXHashGet(NXHashTable *table, const void *element) {
  auto found = table->positions.find(element);
  return found == table->positions.end() ? nullptr : table->elements[found->second];
}

void *NXHashInsert(NXHashTable *table, const void *element) {
  void *displaced = NXHashRemove(table, element);
  NXHashInsertIfAbsent(table, element);
  return displaced;
}

void *NXHashInsertIfAbsent(NXHashTable *table, const void *element) {
  auto [entry, isNew] = table->positions.try_emplace(element, table->elements.size());
  if (isNew)
    table->elements.push_back(const_cast<void *>(element));
  return table->elements[entry->second];
}

void *NXHashRemove(NXHashTable *table, const void *element) {
  auto found = table->positions.find(element);
  if (found == table->positions.end())
    return nullptr;
  size_t position = found->second;
  void *removed = std::exchange(table->elements[position], table->elements.back());
  table->positions[table->elements.back()] = position;
  table->elements.pop_back();
  table->positions.erase(removed);
  return removed;
}

NXHashState NXInitHashState(NXHashTable *table) {
  return {static_cast<int>(table->elements.size()), 0};
}

int NXNextHashState(NXHashTable *table, NXHashState *state, void **outElement) {
  if (state->i <= 0)
    return 0;
  giveResult(outElement, table->elements[--state->i]);
  return 1;
}

uintptr_t NXPtrHash(const void *, const void *element) { return AddressHash()(element); }

int NXPtrIsEqual(const void *, const void *first, const void *second) { return first == second; }

static const char *textOf(const void *element) {
  return element ? static_cast<const char *>(element) : "";
}

uintptr_t NXStrHash(const void *, const void *element) { return Name(textOf(element)).hash; }

int NXStrIsEqual(const void *, const void *first, const void *second) {
  return isSameText(textOf(first), textOf(second));
}

void NXNoEffectFree(const void *, void *) {}

void NXReallyFree(const void *, void *element) { free(element); }

template <auto hash, auto isEqual> static constexpr NXHashTablePrototype forFirstMember() {
  using Key = const void *const *;
  return {[](const void *info, const void *one) { return hash(info, *static_cast<Key>(one)); },
          [](const void *info, const void *one, const void *other) {
            return isEqual(info, *static_cast<Key>(one), *static_cast<Key>(other));
          },
          NXReallyFree, 0};
}

const NXHashTablePrototype NXPtrPrototype = {NXPtrHash, NXPtrIsEqual, NXNoEffectFree, 0};
const NXHashTablePrototype NXStrPrototype = {NXStrHash, NXStrIsEqual, NXNoEffectFree, 0};
const NXHashTablePrototype NXPtrStructKeyPrototype = forFirstMember<NXPtrHash, NXPtrIsEqual>();
const NXHashTablePrototype NXStrStructKeyPrototype = forFirstMember<NXStrHash, NXStrIsEqual>();
