#include "model/selector.h"

#include "support/abi.h"
#include "support/loaded_object.h"
#include "support/name.h"
#include "support/report.h"
#include "support/shared_index.h"

#include <algorithm>
#include <objc/objc-internal.h>

namespace herald {

constinit CommonSelectors selectors{};

namespace {

using Records = std::span<SelectorRecord>;

constexpr uintptr_t kFirstPage = 4096;

// These are written under the selector lock. The counts here and in bindAllRecords() are
// sequentially consistent, so a reader that finds no new list also finds the old ones' names.
constinit std::atomic<size_t> recordListCount = 0;
constinit SharedIndex<Selector> table;
constinit Arena arena GUARDED_BY(selectorLock);
constinit Vector<Records> recordsInLoadOrder GUARDED_BY(selectorLock);
constinit Vector<Records> recordsByAddress GUARDED_BY(selectorLock);

// Returns the interned selector for a name, or null. It takes no lock.
[[gnu::always_inline]] inline SEL find(const Name &name) {
  Selector *found = table.find(name.hash, [&](const Selector &entry) ALWAYS_INLINE {
    return name == Name(entry.name, entry.nameLength, entry.nameHash);
  });
  return found ? found->asSelector() : nullptr;
}

// Returns the interned selector for a name, which it adds if need be.
SEL internLocked(const Name &name) REQUIRES(selectorLock) {
  if (SEL sel = find(name))
    return sel;
  // The cache's hash keeps one run of selectors apart, but not two, so blocks are large.
  constexpr size_t kBlockSize = size_t{256} * 1024;
  void *memory = arena.take(offsetof(Selector, name) + name.length + 1, kBlockSize);
  auto *entry = new (memory) Selector{nullptr, nullptr, name.length, name.hash, 0};
  memcpy(entry->name, name.text, name.length + 1);
  table.add(entry);
  return entry->asSelector();
}

[[gnu::noinline]] SEL addSelector(Name name) {
  LockGuard guard(selectorLock);
  return internLocked(name);
}

// Says whether an odd pointer is an interned selector. If it is a bare string, its header is some
// other text.
bool isInterned(SEL sel) {
  if (reinterpret_cast<uintptr_t>(sel) % alignof(Selector) !=
      offsetof(Selector, name) % alignof(Selector))
    return false;
  const Selector &header = Selector::of(sel);
  return table.find(header.nameHash, [&](const Selector &entry) { return &entry == &header; });
}

auto firstRecordsAbove(const SelectorRecord *record) REQUIRES(selectorLock) {
  return std::ranges::upper_bound(recordsByAddress, record, {}, &Records::data);
}

bool isInLoadedImage(const SelectorRecord *record) REQUIRES(selectorLock) {
  auto above = firstRecordsAbove(record);
  return above != recordsByAddress.begin() && record <= &above[-1].back();
}

// Binds the record to its interned selector, and returns that.
SEL bind(SelectorRecord &record) REQUIRES(selectorLock) {
  if (SEL binding = bindingOf(record.asSelector()))
    return binding;
  SEL sel = internLocked(record.name());
  // Release: pairs with the acquires in bindingOf() and SelectorRecord::name().
  record.nameOrBinding.store(SelectorRecord::bindingTo(sel), std::memory_order_release);
  return sel;
}

[[noreturn]] void reportBadSelector(SEL sel) {
  std::optional<LoadedObject> object = LoadedObject::containing(sel);
  if (!object)
    fatal("%p is not a selector. Get selectors from @selector or sel_registerName.",
          static_cast<void *>(sel));
  fatal("%s uses the selector '%.200s', but was never registered with the runtime. Link it with "
        "-lobjc.",
        object->path(), reinterpret_cast<const char *>(sel));
}

// Returns the name in a record from a debugger, or from an image whose constructors have yet to
// run. It stops the program if this is no record.
const char *nameInStrayRecord(SEL sel) {
  if (reinterpret_cast<uintptr_t>(sel) % alignof(SelectorRecord) == 0) {
    uintptr_t word = SelectorRecord::of(sel).nameOrBinding;
    const auto *name = reinterpret_cast<const char *>(word);
    std::optional<LoadedObject> object = LoadedObject::containing(sel);
    if (object ? object->segmentContaining(name) != nullptr
               : word >= kFirstPage && word <= ISA_CLASS_MASK)
      return name;
  }
  reportBadSelector(sel);
}

// Says whether the selector's first word is a binding or could be an address, which text is not.
bool looksLikeRecord(SEL sel) {
  if (reinterpret_cast<uintptr_t>(sel) % alignof(SelectorRecord))
    return false;
  auto name = reinterpret_cast<uintptr_t>(SelectorRecord::of(sel).name());
  return name >= kFirstPage && name <= ISA_CLASS_MASK;
}

} // namespace

SEL intern(const char *name) {
  Name hashed(name);
  SEL sel = find(hashed);
  return LIKELY(sel) ? sel : addSelector(hashed);
}

void internCommonSelectors(){
#define HERALD_INTERN(field, name, methodGroups)                                                   \
  selectors.field = intern(name);                                                                  \
  Selector::of(selectors.field).groups = (methodGroups);
    HERALD_SELECTORS(HERALD_INTERN)
#undef HERALD_INTERN
}

SEL resolveUnboundRecord(SEL sel) {
  auto *record = reinterpret_cast<SelectorRecord *>(sel);
  if (!selectorLock.tryLock()) {
    // A signal handler must not wait here, and the record can be bound another time.
    if (SEL known = looksLikeRecord(sel) ? find(record->name()) : nullptr)
      return known;
    selectorLock.lock();
  }
  SEL bound = isInLoadedImage(record) ? bind(*record) : nullptr;
  selectorLock.unlock();
  return bound ? bound : intern(nameInStrayRecord(sel));
}

SEL checkedAndInterned(SEL sel) {
  if (!isRecord(sel) && !isInterned(sel))
    reportBadSelector(sel);
  return interned(sel);
}

void addSelectorRecords(Records records) {
  if (records.empty())
    return;
  LockGuard guard(selectorLock);
  recordsInLoadOrder.push_back(records);
  ++recordListCount;
  recordsByAddress.insert(firstRecordsAbove(records.data()), records);
}

size_t countSelectorRecordLists() { return recordListCount; }

Records nextSelectorRecords(size_t &cursor) {
  LockGuard guard(selectorLock);
  return cursor < recordsInLoadOrder.size() ? recordsInLoadOrder[cursor++] : Records();
}

// Interns the name of every record. It takes the lock only if an image has come since it last did.
static void bindAllRecords() {
  static constinit std::atomic<size_t> boundLists = 0;
  if (boundLists == recordListCount)
    return;
  LockGuard guard(selectorLock);
  for (; boundLists < recordsInLoadOrder.size(); ++boundLists)
    for (SelectorRecord &record : recordsInLoadOrder[boundLists])
      if (record.nameOrBinding)
        bind(record);
}

} // namespace herald

using namespace herald;

SEL sel_registerName(const char *name) { return name ? intern(name) : nullptr; }
EXPORT_ALIAS(sel_getUid, sel_registerName);

const char *sel_getName(SEL sel) { return sel ? nameOf(sel) : "<null selector>"; }

BOOL sel_isEqual(SEL first, SEL second) {
  return first == second || (first && second && interned(first) == interned(second));
}

SEL sel_lookUpByName(const char *name) {
  if (!name)
    return nullptr;
  if (SEL sel = find(name))
    return sel;
  bindAllRecords();
  return find(name);
}

BOOL sel_isMapped(SEL sel) {
  if (!sel)
    return NO;
  if (!isRecord(sel))
    return find(reinterpret_cast<const char *>(sel)) == sel;
  bindAllRecords();
  return bindingOf(sel) != nullptr;
}
