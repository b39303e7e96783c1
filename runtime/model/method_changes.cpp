#include "model/method_changes.h"

#include "model/cache_upkeep.h"
#include "model/traits.h"
#include "support/report.h"
#include "support/settings.h"

namespace herald {
namespace {

// Brings the caches and the traits up to date with these new or changed methods of owner.
void didChange(Class owner, std::span<objc_method> methods) REQUIRES(modelLock) {
  uint8_t groups = 0;
  voidChangedMethods(owner, methods);
  for (const objc_method &method : methods)
    groups |= Selector::of(method.key).groups;
  owner->data().changedGroups |= groups;
  if (groups)
    refreshTraits(owner->data().nonMeta);
}

// Adds the members to the data, and returns the groups of the new methods.
uint8_t addMembers(ClassData &data, const Members &members) REQUIRES(modelLock) {
  data.properties.prepend(members.properties);
  data.protocols.prepend(members.protocols);
  if (!members.methods)
    return 0;

  uint8_t groups = 0;
  data.methodIndex.reserve(members.methods->count);
  // Backwards, so that the first of two methods with one name is the one that stays.
  for (size_t index = members.methods->count; index-- > 0;) {
    objc_method &method = members.methods->storage[index];
    method.owner = data.record;
    groups |= Selector::of(method.key).groups;
    Method replaced = data.methodIndex.put(
        &method, [&](const objc_method &other) { return other.key == method.key; });
    if (replaced && isOn(settings.printReplaced))
      report("REPLACED: %c[%s %s] by a category", data.record == data.nonMeta ? '-' : '+',
             data.name.load(), nameOf(method.key));
  }
  data.methods.prepend(members.methods);
  data.ownGroups |= groups;
  return groups;
}

} // namespace

void addOwnMembers(ClassData &data, const Members &members) { addMembers(data, members); }

void addLaterMembers(ClassData &data, const Members &members) {
  data.changedGroups |= addMembers(data, members);
}

void addMembersInUse(Class cls, const Members &members) {
  addMembers(cls->data(), members);
  if (members.methods)
    didChange(cls, members.methods->items());
}

IMP changeMethod(Method method, IMP imp) {
  // Release: pairs with objc_method::code(). The relaxed load is under the lock that every store
  // is.
  IMP previous = method->imp.load(std::memory_order_relaxed);
  method->imp.store(imp, std::memory_order_release);
  didChange(method->owner, {method, 1});
  return previous;
}

constinit std::atomic<bool> isExchangingMethods = false;

void exchangeMethods(Method first, Method second) {
  // Relaxed: the release in changeMethod() shows the flag to whoever sees the first change.
  isExchangingMethods.store(true, std::memory_order_relaxed);
  changeMethod(second, changeMethod(first, second->imp.load(std::memory_order_relaxed)));
  // Release: pairs with the slow lookup's load of the flag, which then sees both changes.
  isExchangingMethods.store(false, std::memory_order_release);
}

} // namespace herald
