#include "objects/associations.h"

#include "objects/lifetime_checks.h"
#include "objects/ownership.h"
#include "objects/side_table.h"
#include "support/report.h"

namespace herald {

const char kPrototypeKey = 0;

namespace {

// These are the bits of a policy.
constexpr objc_AssociationPolicy kOwnsValue = 1;
constexpr objc_AssociationPolicy kCopiesValue = 2;
constexpr objc_AssociationPolicy kAtomic = 0x100;
constexpr objc_AssociationPolicy kSystem = _OBJC_ASSOCIATION_SYSTEM_OBJECT;
constexpr objc_AssociationPolicy kFinalizer = kSystem << 1;

// An association with no value stands for none.
struct Association {
  id value;
  objc_AssociationPolicy policy;

  [[gnu::always_inline]] void letGo(id owner, const void *key) const {
    if (UNLIKELY(policy & kFinalizer))
      reinterpret_cast<void (*)(const void *)>(value)(key);
    else if (policy & kOwnsValue)
      releaseTaken(owner, value);
  }
};

// The associations of one object. Most objects have one, which needs no map.
class Associations {
public:
  Association find(const void *key) const {
    if (key == firstKey_ && first_.value)
      return first_;
    if (!others_)
      return {};
    auto entry = others_->find(key);
    return entry == others_->end() ? Association{} : entry->second;
  }

  // Adds, replaces or removes an association, and returns the one that was there.
  Association exchange(const void *key, Association association) {
    if (UNLIKELY(first_.value ? key != firstKey_ : find(key).value != nullptr))
      return exchangeOther(key, association);
    firstKey_ = key;
    return std::exchange(first_, association);
  }

  bool isEmpty() const { return !first_.value && (!others_ || others_->empty()); }

  template <typename Action> void forEach(Action action) const {
    if (first_.value)
      action(firstKey_, first_);
    if (others_)
      for (const auto &[key, association] : *others_)
        action(key, association);
  }

  ~Associations() { destroy(others_); }

private:
  using Others = Map<const void *, Association>;

  [[gnu::noinline]] Association exchangeOther(const void *key, Association association) {
    if (association.value)
      return std::exchange((*(others_ ? others_ : others_ = create<Others>()))[key], association);

    Association previous = find(key);
    if (previous.value) {
      // The map does not wipe what it erases, and a leak checker would see the value there.
      auto entry = others_->find(key);
      entry.value() = {};
      eraseAndShrink(*others_, entry);
    }
    return previous;
  }

  const void *firstKey_ = nullptr;
  Association first_{};
  Others *others_ = nullptr;
};

// The table's pointer to an object's associations. It is disguised if the object has an anchor.
class Link {
public:
  Associations *get() const {
    return LIKELY(bits_ >= 0) ? reinterpret_cast<Associations *>(bits_)
                              : reveal<Associations>(bits_);
  }

  [[gnu::noinline]] Associations *make(id object) {
    auto *associations = create<Associations>();
    void **anchor = anchorOf(object);
    if (anchor)
      *anchor = associations;
    bits_ = static_cast<intptr_t>(anchor ? disguise(associations)
                                         : reinterpret_cast<uintptr_t>(associations));
    return associations;
  }

private:
  intptr_t bits_ = 0;
};

// This is under the references locks. No entry is empty.
constinit SideTable<Link> table;

// Changes one association under the object's lock, and returns the one that was there.
[[gnu::always_inline]] inline Association exchange(id object, const void *key,
                                                   Association association) {
  if (association.value) {
    Link &link = table.findOrAdd(object);
    return (link.get() ? link.get() : link.make(object))->exchange(key, association);
  }
  Association previous{};
  table.eraseIf(object, [&](Link link) {
    previous = link.get()->exchange(key, {});
    bool isEmpty = link.get()->isEmpty();
    if (isEmpty)
      destroy(link.get());
    return isEmpty;
  });
  return previous;
}

[[gnu::always_inline]] inline void associate(id object, const void *key, Association association) {
  Association previous;
  {
    ReferenceGuard guard(object);
    previous = exchange(object, key, association);
  }
  if (association.value && !previous.value)
    noteSideData(object, kHasAssociations);
  previous.letGo(object, key);
}

enum class Dropped : uint8_t { HadNone, SparedAll, Some };

// Drops the associations that have none of these bits in their policy.
Dropped dropAssociations(id object, objc_AssociationPolicy spared) {
  struct Taken {
    Associations *all = nullptr;
    ~Taken() { destroy(all); }
  } taken;
  {
    ReferenceGuard guard(object);
    taken.all = table.take(object).get();
    if (!taken.all)
      return Dropped::HadNone;
    taken.all->forEach([&](const void *key, Association association) {
      if (association.policy & spared)
        exchange(object, key, association);
    });
  }
  Dropped result = Dropped::SparedAll;
  taken.all->forEach([&](const void *key, Association association) {
    if (association.policy & spared)
      return;
    result = Dropped::Some;
    association.letGo(object, key);
  });
  return result;
}

// Returns the object's value for the key, retained if its policy is atomic. If there is none, it
// replaces the object by its prototype.
inline Association findOrGoToPrototype(id &object, const void *key) {
  ReferenceGuard guard(object);
  Link *link = table.find(object);
  Association association = link ? link->get()->find(key) : Association{};
  if (association.policy & kAtomic)
    association.value = retainFound(guard, association.value);
  else if (!association.value)
    object = link ? link->get()->find(&kPrototypeKey).value : nullptr;
  return association;
}

} // namespace

void dropAllAssociations(id object) {
  // A stage runs only when the earlier ones have nothing left.
  constexpr objc_AssociationPolicy kSparedAtStage[] = {kSystem | kFinalizer, kFinalizer, 0};
  for (size_t stage = 0;;) {
    Dropped dropped = dropAssociations(object, kSparedAtStage[stage]);
    if (dropped == Dropped::HadNone)
      return;
    stage = dropped == Dropped::SparedAll ? stage + 1 : 0;
  }
}

void attachFinalizer(id object, void *key, void (*finalize)(void *)) {
  associate(object, key, {reinterpret_cast<id>(finalize), kFinalizer});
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
  if (Class cls = classOf(object)) {
    const ClassData &data = realize(cls);
    if (UNLIKELY(data.forbidsAssociations))
      fatal("cannot associate anything with %p: its class, %s, forbids associated objects.",
            static_cast<void *>(object), nameOf(cls));
    if (!data.dialect->adaptAssociation(object, policy))
      return;
  }
  if (policy & kOwnsValue)
    value = policy & kCopiesValue ? send(value, selectors.copy) : retain(value);
  associate(object, key, {value, policy & ~kFinalizer});
}

id objc_getAssociatedObject(id object, const void *key) {
  while (object) {
    Association association = findOrGoToPrototype(object, key);
    if (association.policy & kAtomic)
      return objc_autorelease(association.value);
    if (association.value)
      return association.value;
  }
  return nullptr;
}

void objc_removeAssociatedObjects(id object) {
  if (object)
    dropAssociations(object, kSystem | kFinalizer);
}
