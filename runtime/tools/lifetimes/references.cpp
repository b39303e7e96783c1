#include "tools/lifetimes/references.h"

#include "tools/base/private_heap.h"
#include "tools/base/symbols.h"
#include "tools/lifetimes/reachability.h"

#include <Block_private.h>
#include <cstring>
#include <map>
#include <memory>
#include <objc/objc-internal.h>

namespace herald::tools {
namespace {

// Takes over a list or a string that the runtime has copied.
template <typename Element> auto owned(Element *copy) {
  return std::unique_ptr<Element[], void (*)(void *)>(copy, __real_free);
}

Ownership ownershipByProperty(Class cls, Ivar ivar) {
  auto properties = owned(class_copyPropertyList(cls, nullptr));
  for (objc_property_t *each = properties.get(); each && *each; ++each) {
    auto attribute = [&](const char *name) {
      return owned(property_copyAttributeValue(*each, name));
    };
    if (auto storage = attribute("V"); storage && strcmp(storage.get(), ivar_getName(ivar)) == 0)
      return attribute("&") || attribute("C") ? Ownership::Owns : Ownership::DoesNotOwn;
  }
  return Ownership::MayOwn;
}

Ownership ownershipOf(Class cls, Ivar ivar) {
  if (const char *type = ivar_getTypeEncoding(ivar); !type || *type != '@')
    return Ownership::Owns;
  switch (_class_getIvarMemoryManagement(cls, ivar)) {
  case objc_ivar_memoryStrong:
    return Ownership::Owns;
  case objc_ivar_memoryUnknown:
    return ownershipByProperty(cls, ivar);
  default:
    return Ownership::DoesNotOwn;
  }
}

Reference referenceInIvar(Class objectsClass, ptrdiff_t offset) {
  for (Class cls = objectsClass; cls; cls = class_getSuperclass(cls)) {
    auto ivars = owned(class_copyIvarList(cls, nullptr));
    Ivar last = nullptr;
    for (Ivar *each = ivars.get(); each && *each; ++each)
      if (ivar_getOffset(*each) <= offset &&
          (!last || ivar_getOffset(last) < ivar_getOffset(*each)))
        last = *each;
    if (last)
      return {format("%s.%s", class_getName(objectsClass), ivar_getName(last)),
              ownershipOf(cls, last)};
  }
  return {class_getName(objectsClass), Ownership::Owns};
}

Reference referenceIn(id object, ptrdiff_t offset, bool isAnchor) {
  if (isAnchor)
    return {titleOf(object) + "'s association", Ownership::Owns};
  if (isBlock(object)) {
    bool retains = reinterpret_cast<Block_layout *>(object)->flags & BLOCK_HAS_COPY_DISPOSE;
    return {titleOf(object), retains ? Ownership::Owns : Ownership::DoesNotOwn};
  }
  Class cls = object_getClass(object);
  return size_t(offset) < class_getInstanceSize(cls) ? referenceInIvar(cls, offset)
                                                     : Reference{titleOf(object), Ownership::Owns};
}

const void *codeOf(id block) {
  return reinterpret_cast<void *>(reinterpret_cast<Block_layout *>(block)->invoke);
}

} // namespace

const Reference &referenceAt(const Allocation &holder, uintptr_t address) {
  static const Reference plain{"", Ownership::Owns};
  static std::map<std::tuple<const void *, ptrdiff_t, bool>, Reference> known;
  id object = holder.object;
  if (!object)
    return plain;
  const void *kind = isBlock(object) ? codeOf(object) : object_getClass(object);
  ptrdiff_t offset = address - addressOf(object);
  bool isAnchor = holder.birth.hasAnchor && address + sizeof(void *) == holder.range.end;
  auto [entry, isNew] = known.try_emplace({kind, offset, isAnchor});
  if (isNew)
    entry->second = referenceIn(object, offset, isAnchor);
  return entry->second;
}

std::string titleOf(id object) {
  if (!isBlock(object))
    return object_getClassName(object);
  const Symbol &code = symbolAt(addressOf(codeOf(object)));
  return code.line ? format("block at %s:%d", basename(code.file.c_str()), code.line)
                   : "block " + code.title();
}

} // namespace herald::tools
