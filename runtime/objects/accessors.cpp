// What synthesized accessors call. An atomic one works under the references lock of its ivar.
#include "objects/ownership.h"

#include <cstring>

namespace herald {
namespace {

enum class Copying : signed char { None, Immutable, Mutable };

inline void setProperty(id self, ptrdiff_t offset, id value, bool atomic, Copying copying) {
  if (UNLIKELY(offset == 0)) {
    object_setClass(self, reinterpret_cast<Class>(value));
    return;
  }
  id *ivar = ivarAt(self, offset);
  if (copying == Copying::None) {
    if (!atomic && *ivar == value)
      return;
    value = retain(value);
  } else if (copying == Copying::Mutable) {
    value = send(value, selectors.mutableCopyWithZone, nullptr);
  } else if (value && realize(classOf(value)).dialect->copiesWithoutZone) {
    value = send(value, selectors.copy);
  } else {
    value = send(value, selectors.copyWithZone, nullptr);
  }

  if (atomic) {
    ReferenceGuard guard(ivar);
    std::swap(*ivar, value);
  } else {
    std::swap(*ivar, value);
  }
  release(value);
}

template <typename... Addresses>
void copyStruct(void *destination, const void *source, size_t size, bool atomic,
                Addresses... ivar) {
  if (!atomic) {
    memmove(destination, source, size);
    return;
  }
  ReferenceGuard guard(ivar...);
  memmove(destination, source, size);
}

} // namespace
} // namespace herald

using namespace herald;

id objc_getProperty(id self, SEL, ptrdiff_t offset, BOOL atomic) {
  if (UNLIKELY(offset == 0))
    return asObject(object_getClass(self));
  id *ivar = ivarAt(self, offset);
  if (!atomic)
    return *ivar;
  // As a tail call, this lets an ARC caller claim the result.
  return objc_autoreleaseReturnValue(loadAndRetain(ivar, [ivar] { return *ivar; }));
}

void objc_setProperty(id self, SEL, ptrdiff_t offset, id value, BOOL atomic, signed char copy) {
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
  copyStruct(destination, source, size, atomic, destination, source);
}
EXPORT_ALIAS(objc_copyPropertyStruct, objc_copyStruct);

void objc_getPropertyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic,
                            BOOL) {
  copyStruct(destination, source, size, atomic, source);
}

void objc_setPropertyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic,
                            BOOL) {
  copyStruct(destination, source, size, atomic, destination);
}

void objc_copyCppObjectAtomic(void *destination, const void *source,
                              void (*copy)(void *, const void *)) {
  CopyGuard guard(destination, source);
  copy(destination, source);
}
EXPORT_ALIAS(objc_getCppObjectAtomic, objc_copyCppObjectAtomic);
EXPORT_ALIAS(objc_setCppObjectAtomic, objc_copyCppObjectAtomic);
