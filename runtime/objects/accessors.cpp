// What synthesized accessors call. An atomic one works under the references lock of its ivar.
#include "objects/ownership.h"
#include "objects/pools.h"

#include <cstring>
#include <objc/objc-sync.h>

namespace herald {
namespace {

enum class Copying : signed char { None, Immutable, Mutable };

// An accessor behaves as the runtime that its class was compiled for.
const Dialect &dialectOf(id self) { return *realize(classOfUntagged(self)).dialect; }

// Returns the ivar's value. Relaxed: the ivar's lock orders an atomic property, and the program a
// nonatomic one.
id read(id *ivar) { return std::atomic_ref(*ivar).load(std::memory_order_relaxed); }

id exchange(id *ivar, id value) {
  id previous = read(ivar);
  std::atomic_ref(*ivar).store(value, std::memory_order_relaxed);
  return previous;
}

inline id copyValue(id self, id value, Copying copying) {
  if (dialectOf(self).copiesWithoutZone)
    return send(value, selectors.copy);
  return send(value,
              copying == Copying::Mutable ? selectors.mutableCopyWithZone : selectors.copyWithZone,
              nullptr);
}

[[gnu::always_inline]] inline void setProperty(id self, ptrdiff_t offset, id value, bool atomic,
                                               Copying copying) {
  if (UNLIKELY(offset == 0)) {
    object_setClass(self, reinterpret_cast<Class>(value));
    return;
  }
  id *ivar = ivarAt(self, offset);
  if (copying != Copying::None)
    value = copyValue(self, value, copying);
  else if (read(ivar) != value || dialectOf(self).accessorsAlwaysRetain)
    value = retain(value);
  else
    return;

  if (!atomic)
    return release(exchange(ivar, value));
  {
    ReferenceGuard guard(ivar);
    value = exchange(ivar, value);
  }
  releaseTaken(ivar, value);
}

// Holds the monitor that @synchronized would use for an address. An atomic C++ property is copied
// under one, because its copy helper may use the runtime.
class MonitorGuard {
public:
  explicit MonitorGuard(const void *address) : key_(static_cast<id>(const_cast<void *>(address))) {
    objc_sync_enter(key_);
  }
  ~MonitorGuard() { objc_sync_exit(key_); }
  MonitorGuard(const MonitorGuard &) = delete;
  MonitorGuard &operator=(const MonitorGuard &) = delete;

private:
  id key_;
};

template <typename Guard, typename... Addresses>
void copyStruct(void *destination, const void *source, size_t size, bool atomic,
                Addresses... ivar) {
  if (!atomic) {
    memmove(destination, source, size);
    return;
  }
  Guard guard(ivar...);
  memmove(destination, source, size);
}

} // namespace
} // namespace herald

using namespace herald;

id objc_getProperty(id self, SEL, ptrdiff_t offset, BOOL atomic) {
  if (UNLIKELY(!self))
    return nullptr;
  if (UNLIKELY(offset == 0))
    return asObject(visibleClassOf(self));
  id *ivar = ivarAt(self, offset);
  id value = nullptr;
  if (LIKELY(atomic)) {
    ReferenceGuard guard(ivar);
    value = retainFound(guard, read(ivar));
  } else if (dialectOf(self).accessorsAlwaysRetain) {
    value = retain(*ivar);
  } else {
    return *ivar;
  }
  if (!isTaggedOrNil(value) && UNLIKELY(!(Instance(value).flags & kStockCounts)) &&
      dialectOf(self).gettersSendAutorelease)
    return send(value, selectors.autorelease);
  // A compiled getter ends in a jump to here, so its ARC caller can claim the result.
  return autoreleaseReturnValue(value, __builtin_return_address(0));
}

void objc_setProperty(id self, SEL, ptrdiff_t offset, id value, BOOL atomic, signed char copy) {
  if (LIKELY(self))
    setProperty(self, offset, value, atomic, static_cast<Copying>(copy));
}

void objc_setProperty_atomic(id self, SEL, id value, ptrdiff_t offset) {
  setProperty(self, offset, value, true, Copying::None);
}

void objc_setProperty_nonatomic(id self, SEL, id value, ptrdiff_t offset) {
  setProperty(self, offset, value, false, Copying::None);
}

void objc_setProperty_atomic_copy(id self, SEL, id value, ptrdiff_t offset) {
  setProperty(self, offset, value, true, Copying::Immutable);
}

void objc_setProperty_nonatomic_copy(id self, SEL, id value, ptrdiff_t offset) {
  setProperty(self, offset, value, false, Copying::Immutable);
}

// Either side may be the ivar, so both are locked.
void objc_copyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic, BOOL) {
  copyStruct<ReferencePairGuard>(destination, source, size, atomic, destination, source);
}
EXPORT_ALIAS(objc_copyPropertyStruct, objc_copyStruct);

void objc_getPropertyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic,
                            BOOL) {
  copyStruct<ReferenceGuard>(destination, source, size, atomic, source);
}

void objc_setPropertyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic,
                            BOOL) {
  copyStruct<ReferenceGuard>(destination, source, size, atomic, destination);
}

// Either side may be the ivar. The other is a temporary, which no other thread locks.
void objc_copyCppObjectAtomic(void *destination, const void *source,
                              void (*copy)(void *, const void *)) {
  MonitorGuard first(std::min<const void *>(destination, source, std::less()));
  MonitorGuard second(std::max<const void *>(destination, source, std::less()));
  copy(destination, source);
}

void objc_getCppObjectAtomic(void *destination, const void *source,
                             void (*copy)(void *, const void *)) {
  MonitorGuard guard(source);
  copy(destination, source);
}

void objc_setCppObjectAtomic(void *destination, const void *source,
                             void (*copy)(void *, const void *)) {
  MonitorGuard guard(destination);
  copy(destination, source);
}
