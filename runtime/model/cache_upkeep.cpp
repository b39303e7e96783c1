#include "model/cache_upkeep.h"

#include "cache/address_set.h"
#include "model/hierarchy.h"
#include "support/report.h"
#include "support/settings.h"

uint64_t objc_method_cache_version = 1;

namespace herald {

struct SelectorUses {
  // This class had the last method of the selector to be changed. It is only compared.
  Class changedClass = nullptr;
  // The borrowers that may have that method are apart, so that its next change visits no others.
  AddressSet<Class> borrowersOfChanged;
  AddressSet<Class> otherBorrowers;
  // These are the records of the selector that some cache has used as a key.
  AddressSet<SEL> records;
};

namespace {

constinit Vector<Class> constantClasses GUARDED_BY(modelLock);

void advanceCacheVersion() REQUIRES(modelLock) {
  // Release: pairs with a program's own load of the version. If it sees the new one and looks
  // again, it finds the new method. The relaxed load is under the lock that every store is.
  std::atomic_ref version(objc_method_cache_version);
  version.store(version.load(std::memory_order_relaxed) + 1, std::memory_order_release);
}

// Says whether a search from cls may get as far as owner. A long search is taken to, since voiding
// too much is harmless.
bool mayReach(Class cls, Class owner, SEL key) {
  for (unsigned level = 0; level < kNearLevels && cls != owner; ++level, cls = cls->superclass())
    if (!cls || cls->data().findOwnMethod(key))
      return false;
  return true;
}

void noteFill(Class cls, SEL sel, SEL key) REQUIRES(modelLock) {
  bool isBorrowed = !cls->data().findOwnMethod(key);
  if (!isBorrowed && sel == key)
    return;
  SelectorUses *&uses = Selector::of(key).uses;
  if (!uses)
    uses = new (takeTableMemory(sizeof(SelectorUses))) SelectorUses;
  if (sel != key)
    uses->records.insert(sel);
  if (!isBorrowed)
    return;
  bool hasChanged = uses->changedClass && mayReach(cls->superclass(), uses->changedClass, key);
  (hasChanged ? uses->borrowersOfChanged : uses->otherBorrowers).insert(cls);
}

void voidSelector(Class cls, SEL key, AddressSet<SEL> records) REQUIRES(modelLock) {
  MethodCache &cache = cls->cache;
  bool wasCached = cache.voidKey(key);
  if (records.size() < cache.capacity()) {
    records.forEach([&](SEL sel) UNCHECKED_LOCKING { wasCached |= cache.voidKey(sel); });
  } else {
    for (const Bucket &bucket : cache.buckets())
      if (SEL held = bucket.selector(); held && interned(held) == key)
        wasCached |= cache.voidKey(held);
  }
  cls->data().cacheEvents.flushes += wasCached;
}

// Voids those of the other borrowers that may have the selector from owner, or that lacked it. It
// goes through them or through the subclasses, whichever are fewer.
void voidOtherBorrowers(Class owner, SEL key, SelectorUses &uses) REQUIRES(modelLock) {
  if (uses.otherBorrowers.size() <= owner->data().descendantCount) {
    uses.otherBorrowers.drain([&](Class cls) UNCHECKED_LOCKING {
      if (mayReach(cls, owner, key))
        voidSelector(cls, key, uses.records);
      else
        uses.otherBorrowers.insert(cls);
    });
    return;
  }
  searchSubtree(owner, [&](Class cls) UNCHECKED_LOCKING {
    if (cls != owner && cls->data().findOwnMethod(key))
      return false;
    voidSelector(cls, key, uses.records);
    uses.otherBorrowers.erase(cls);
    return true;
  });
}

// Voids the selector in each cache that may have it from owner, or that lacked it.
void voidWhereInherited(Class owner, SEL key) REQUIRES(modelLock) {
  SelectorUses *uses = Selector::of(key).uses;
  voidSelector(owner, key, uses ? uses->records : AddressSet<SEL>());
  // A class with no subclasses lends nothing.
  if (!uses || !owner->data().firstSubclass)
    return;
  if (std::exchange(uses->changedClass, owner) == owner) {
    uses->borrowersOfChanged.drain(
        [&](Class cls) UNCHECKED_LOCKING { voidSelector(cls, key, uses->records); });
    return;
  }
  uses->borrowersOfChanged.drain([&](Class cls)
                                     UNCHECKED_LOCKING { uses->otherBorrowers.insert(cls); });
  voidOtherBorrowers(owner, key, *uses);
}

} // namespace

void voidChangedMethods(Class owner, std::span<const objc_method> methods) {
  if (!constantClasses.empty())
    endConstantCaches(owner);
  for (const objc_method &method : methods)
    voidWhereInherited(owner, method.key);
  advanceCacheVersion();
}

void fillCache(Class cls, SEL sel, SEL key, CachedAnswer answer) {
  uint32_t capacity = cls->cache.capacity();
  if (cls->cache.insert(sel, answer))
    noteFill(cls, sel, key);
  ++cls->data().cacheEvents.misses;
  if (cls->cache.capacity() == capacity)
    return;
  cls->data().cacheEvents.growths += capacity != 0;
  if (isOn(settings.printCaches))
    report("CACHES: %c[%s %s] grew the cache from %u to %u buckets", signOf(cls), nameOf(cls),
           nameOf(key), capacity, cls->cache.capacity());
}

void installConstantCache(Class cls, uint32_t capacity,
                          std::span<const std::pair<SEL, IMP>> entries, Class fallback) {
  for (auto [key, imp] : entries)
    noteFill(cls, key, key);
  cls->cache.makeConstant(capacity, entries, fallback);
  cls->setFlags(kConstantCache);
  constantClasses.push_back(cls);
}

void endConstantCaches(Class cls) {
  std::erase_if(constantClasses, [cls](Class constant) REQUIRES(modelLock) {
    if (cls && !isSubclass(constant, cls))
      return false;
    constant->cache.dropFallback();
    constant->setFlags(kConstantCache, 0);
    return true;
  });
}

void flushCaches(Class cls) {
  auto flush = [](Class below) REQUIRES(modelLock) {
    if (isOn(settings.printCaches) && below->cache.capacity())
      report("CACHES: flushed the cache of %c%s", signOf(below), nameOf(below));
    below->cache.voidAll();
    ++below->data().cacheEvents.flushes;
  };
  endConstantCaches(cls);
  if (cls)
    forEachInSubtree(cls, flush);
  else
    forEachRealizedClass(flush);
  advanceCacheVersion();
}

void discardCache(Class cls) {
  endConstantCaches(cls);
  cls->cache.forEachKeyEverHeld([cls](SEL sel) REQUIRES(modelLock) {
    if (SelectorUses *uses = Selector::of(interned(sel)).uses) {
      uses->borrowersOfChanged.erase(cls);
      uses->otherBorrowers.erase(cls);
    }
  });
  cls->cache.freeTables();
  advanceCacheVersion();
}

} // namespace herald
