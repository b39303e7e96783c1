#include "abi/gnu/typed_selectors.h"

#include "model/type_encoding.h"
#include "reflection/copied_list.h"

#include <cstring>
#include <objc/objc-internal.h>

namespace herald {

// Each interned selector has a list of these. It is read without a lock: an entry is complete
// before the release that puts it at the head.
struct TypedSelector {
  SelectorRecord record;
  TypedSelector *next;
};

namespace gnu {

constinit void (*gatherTypesOfMethods)() = nullptr;

namespace {

constinit Arena arena GUARDED_BY(selectorLock);

// Takes one type off a method's, as the part of it that matters.
std::string_view takeType(const char *&types) {
  const char *start = skipQualifiers(types);
  const char *end = skipType(start);
  types = skipFrameOffset(end);
  std::string_view type(start, end);
  if (type == "^c" || type == "^C")
    return "*";
  return type.starts_with('@') ? "@" : type;
}

TypedSelector *firstTyped(SEL key) {
  return Selector::of(key).typed.load(std::memory_order_acquire);
}

SEL findTyped(SEL key, const char *types) {
  for (TypedSelector *typed = firstTyped(key); typed; typed = typed->next)
    if (typesMatch(typed->record.types, types))
      return typed->record.asSelector();
  return nullptr;
}

// Few programs ask which types a name has, so images' selectors are gathered only when one does.
void gatherTypesOfImages() {
  static constinit size_t gathered GUARDED_BY(modelLock) = 0;
  LockGuard guard(modelLock);
  for (std::span<SelectorRecord> records; !(records = nextSelectorRecords(gathered)).empty();)
    for (SelectorRecord &record : records)
      if (record.types)
        typedSelector(keyOfRecord(record.asSelector()), record.types);
  if (gatherTypesOfMethods)
    gatherTypesOfMethods();
}

Vector<SEL> typedSelectorsNamed(const char *name) {
  Vector<SEL> found;
  gatherTypesOfImages();
  if (SEL key = sel_lookUpByName(name))
    for (TypedSelector *typed = firstTyped(key); typed; typed = typed->next)
      found.push_back(typed->record.asSelector());
  return found;
}

template <typename T, typename Convert>
unsigned fillWithTyped(const char *name, T *buffer, unsigned capacity, Convert convert) {
  Vector<SEL> found = typedSelectorsNamed(name);
  for (size_t i = 0; buffer && i < std::min<size_t>(capacity, found.size()); ++i)
    buffer[i] = convert(found[i]);
  return found.size();
}

} // namespace

bool typesMatch(const char *one, const char *other) {
  if (!one || !other || strcmp(one, other) == 0)
    return true;
  while (*one && *other)
    if (takeType(one) != takeType(other))
      return false;
  return *one == *other;
}

SEL typedSelector(SEL key, const char *types) {
  if (!types || !*types)
    return key;
  if (SEL found = findTyped(key, types))
    return found;
  LockGuard guard(selectorLock);
  if (SEL found = findTyped(key, types))
    return found;
  size_t typesSize = strlen(types) + 1;
  auto *typed = static_cast<TypedSelector *>(arena.take(sizeof(TypedSelector) + typesSize));
  types = static_cast<char *>(memcpy(static_cast<void *>(typed + 1), types, typesSize));
  new (typed) TypedSelector{{SelectorRecord::bindingTo(key), types}, firstTyped(key)};
  Selector::of(key).typed.store(typed, std::memory_order_release);
  return typed->record.asSelector();
}

SEL keyOfRecord(SEL record) {
  SEL binding = bindingOf(record);
  return binding ? binding : intern(SelectorRecord::of(record).name());
}

} // namespace gnu
} // namespace herald

using namespace herald;
using namespace herald::gnu;

SEL sel_registerTypedName_np(const char *name, const char *types) {
  return name ? typedSelector(intern(name), types) : nullptr;
}
EXPORT_ALIAS(sel_registerTypedName, sel_registerTypedName_np);

const char *sel_getType_np(SEL sel) {
  return sel && isRecord(sel) ? SelectorRecord::of(sel).types : nullptr;
}
EXPORT_ALIAS(sel_getTypeEncoding, sel_getType_np);

SEL method_getTypedSelector_np(Method method) {
  SEL name = method_getName(method);
  return !name || sel_getType_np(name) ? name : typedSelector(name, method_getTypeEncoding(method));
}

unsigned sel_copyTypes_np(const char *name, const char **buffer, unsigned capacity) {
  return fillWithTyped(name, buffer, capacity, sel_getType_np);
}

unsigned sel_copyTypedSelectors_np(const char *name, SEL *buffer, unsigned capacity) {
  return fillWithTyped(name, buffer, capacity, std::identity());
}

SEL sel_getTypedSelector(const char *name) {
  Vector<SEL> found = typedSelectorsNamed(name);
  return found.size() == 1 ? found[0] : nullptr;
}

SEL *sel_copyTypedSelectorList(const char *name, unsigned *outCount) {
  Vector<SEL> found = typedSelectorsNamed(name);
  if (SEL untyped = sel_lookUpByName(name))
    found.push_back(untyped);
  return copyList(found, outCount);
}
