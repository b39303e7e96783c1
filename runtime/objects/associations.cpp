#include "objects/associations.h"

#include "objects/ownership.h"
#include "support/report.h"

namespace herald {

const char kPrototypeKey = 0;

namespace {

// The bits of a policy.
constexpr objc_AssociationPolicy kOwnsValue = 1;
constexpr objc_AssociationPolicy kCopiesValue = 2;
constexpr objc_AssociationPolicy kAtomic = 0x100;
constexpr objc_AssociationPolicy kSystem = _OBJC_ASSOCIATION_SYSTEM_OBJECT;

struct Association {
  id value;
  objc_AssociationPolicy policy;

  void letGo() const {
    if (policy & kOwnsClass)
      objc_disposeClassPair(reinterpret_cast<Class>(value));
    else if (policy & kOwnsValue)
      release(value);
  }
};

using Associations = Map<const void *, Association>;

// Each table is under the references lock of its stripe.
constinit Lazy<Map<Disguised, Associations>> tables[kStripeCount];
constinit std::atomic<bool> hasPrototypes = false;

Map<Disguised, Associations> &tableOf(id object) { return *tables[stripeIndex(object)]; }

Association find(id object, const void *key) {
  auto &table = tableOf(object);
  auto owner = table.find(disguise(object));
  if (owner == table.end())
    return {};
  auto entry = owner->second.find(key);
  return entry == owner->second.end() ? Association{} : entry->second;
}

// Returns the association that was there.
Association exchange(id object, const void *key, Association association) {
  ReferenceGuard guard(object);
  auto &table = tableOf(object);
  if (association.value)
    return std::exchange(table[disguise(object)][key], association);

  Association previous = find(object, key);
  if (previous.value) {
    auto owner = table.find(disguise(object));
    owner.value().erase(key);
    if (owner->second.empty())
      table.erase(owner);
  }
  return previous;
}

// Drops the associations that have none of these bits, and returns whether there were any.
bool dropAssociations(id object, objc_AssociationPolicy spared) {
  Associations dropped;
  {
    ReferenceGuard guard(object);
    auto &table = tableOf(object);
    auto owner = table.find(disguise(object));
    if (owner == table.end())
      return false;
    dropped.swap(owner.value());
    for (const auto &[key, association] : dropped)
      if (association.policy & spared)
        owner.value().emplace(key, association);
    bool sparedAll = owner->second.size() == dropped.size();
    if (owner->second.empty())
      table.erase(owner);
    if (sparedAll)
      return false;
  }
  for (const auto &[key, association] : dropped)
    if (!(association.policy & spared))
      association.letGo();
  return true;
}

bool hasAssociations(id object) {
  ReferenceGuard guard(object);
  return tableOf(object).contains(disguise(object));
}

id getOwnAssociation(id object, const void *key) {
  Association association{};
  id retained = loadAndRetain(object, [&] {
    association = find(object, key);
    return association.policy & kAtomic ? association.value : nullptr;
  });
  return retained ? objc_autorelease(retained) : association.value;
}

} // namespace

void dropAllAssociations(id object) {
  do {
    if (!dropAssociations(object, kSystem | kOwnsClass) && !dropAssociations(object, kOwnsClass))
      dropAssociations(object, 0);
  } while (hasAssociations(object));
}

} // namespace herald

using namespace herald;

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
  if (!object) {
    if (value)
      fatal("cannot associate %p with nil. Check the owner before objc_setAssociatedObject.",
            static_cast<void *>(value));
    return;
  }
  if (Class cls = classOf(object); cls && UNLIKELY(realize(cls).forbidsAssociations))
    fatal("cannot associate anything with %p: its class, %s, forbids associated objects.",
          static_cast<void *>(object), nameOf(cls));
  if (UNLIKELY(key == &kPrototypeKey))
    hasPrototypes.store(true, std::memory_order_relaxed);

  if (policy & kOwnsValue)
    value = policy & kCopiesValue ? send(value, selectors.copy) : retain(value);
  Association previous = exchange(object, key, {value, policy});
  if (value)
    noteSideData(object, kHasAssociations);
  previous.letGo();
}

id objc_getAssociatedObject(id object, const void *key) {
  while (object) {
    id value = getOwnAssociation(object, key);
    if (LIKELY(value || !hasPrototypes.load(std::memory_order_relaxed)))
      return value;
    object = getOwnAssociation(object, &kPrototypeKey);
  }
  return nullptr;
}

void objc_removeAssociatedObjects(id object) {
  if (object)
    dropAssociations(object, kSystem | kOwnsClass);
}
