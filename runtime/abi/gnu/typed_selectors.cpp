#include "abi/gnu/typed_selectors.h"

#include "model/type_encoding.h"
#include "reflection/copied_list.h"
#include "support/initialized.h"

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

constinit std::atomic<void (*)()> gatherTypesOfMethods = nullptr;

namespace {

constinit Arena arena GUARDED_BY(selectorLock);

// Takes one type off a method's, and returns the part of it that matters.
std::string_view takeType(const char *&types) {
  const char *start = skipQualifiers(types);
  const char *end = skipType(start);
  types = skipFrameOffset(end);
  std::string_view type(start, end);
  if (type == "^c" || type == "^C")
    return "*";
  return type.starts_with('@') ? "@" : type;
}

// Returns the newest typed selector of a name, or null.
TypedSelector *firstTyped(SEL key) {
  // Acquire: pairs with the release in findOrAddTyped().
  return race_detector::found(Selector::of(key).typed.load(std::memory_order_acquire));
}

// Returns the typed selector of a name whose types match these, or null.
SEL findTyped(SEL key, const char *types) {
  for (TypedSelector *typed = firstTyped(key); typed; typed = typed->next)
    if (typesMatch(typed->record.types, types))
      return typed->record.asSelector();
  return nullptr;
}

// Returns the typed selector of a name whose types match these, which it makes if there is none.
SEL findOrAddTyped(SEL key, const char *types) {
  if (SEL found = findTyped(key, types))
    return found;
  LockGuard guard(selectorLock);
  if (SEL found = findTyped(key, types))
    return found;
  size_t typesSize = strlen(types) + 1;
  auto *typed = static_cast<TypedSelector *>(arena.take(sizeof(TypedSelector) + typesSize));
  types = static_cast<char *>(memcpy(static_cast<void *>(typed + 1), types, typesSize));
  new (typed) TypedSelector{{SelectorRecord::bindingTo(key), types}, firstTyped(key)};
  race_detector::publishing();
  // Release: pairs with the acquire in firstTyped().
  Selector::of(key).typed.store(typed, std::memory_order_release);
  return typed->record.asSelector();
}

// Makes the typed selectors of the images that have come since the last call, and takes no lock if
// none has. Few programs ask which types a name has, so this waits until one does.
void gatherTypesOfImages() {
  // This is sequentially consistent: a thread that finds it up to date sees what was gathered.
  static constinit std::atomic<size_t> gathered = 0;
  if (gathered == countSelectorRecordLists() && !gatherTypesOfMethods)
    return;
  LockGuard guard(modelLock);
  size_t cursor = gathered;
  for (std::span<SelectorRecord> records; !(records = nextSelectorRecords(cursor)).empty();)
    for (SelectorRecord &record : records)
      if (record.types)
        typedSelector(keyOfRecord(record.asSelector()), record.types);
  if (auto *gather = gatherTypesOfMethods.load())
    gather();
  gatherTypesOfMethods = nullptr;
  gathered = cursor;
}

// Returns the newest of all the typed selectors with this name, or null.
TypedSelector *firstTypedNamed(const char *name) {
  gatherTypesOfImages();
  SEL key = sel_lookUpByName(name);
  return key ? firstTyped(key) : nullptr;
}

// Returns the typed selectors with this name, newest first.
Vector<SEL> typedSelectorsNamed(const char *name) {
  Vector<SEL> found;
  for (TypedSelector *typed = firstTypedNamed(name); typed; typed = typed->next)
    found.push_back(typed->record.asSelector());
  return found;
}

// Stores convert(sel) for as many of a name's typed selectors as fit, and returns how many exist.
template <typename T, typename Convert>
unsigned fillWithTyped(const char *name, T *buffer, unsigned capacity, Convert convert) {
  Vector<SEL> found = typedSelectorsNamed(name);
  for (size_t i = 0; buffer && i < std::min<size_t>(capacity, found.size()); ++i)
    giveResult(&buffer[i], convert(found[i]));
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
  return types && *types ? findOrAddTyped(key, types) : key;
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
  if (!name)
    return nullptr;
  return types ? findOrAddTyped(intern(name), types) : intern(name);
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
  TypedSelector *typed = firstTypedNamed(name);
  return typed && !typed->next ? typed->record.asSelector() : nullptr;
}

SEL *sel_copyTypedSelectorList(const char *name, unsigned *outCount) {
  Vector<SEL> found = typedSelectorsNamed(name);
  if (SEL untyped = sel_lookUpByName(name))
    found.push_back(untyped);
  return copyList(found, outCount);
}
