// Finding, adding and changing methods.
#include "dispatch/lookup.h"
#include "model/cache_upkeep.h"
#include "model/hierarchy.h"
#include "model/method_changes.h"
#include "model/realize.h"
#include "reflection/copied_list.h"
#include "reflection/rules.h"

namespace herald {
namespace {

// Returns a copy of the types that is never freed. A program has few signatures, and many methods
// with each, so equal ones are shared.
const char *lastingTypes(const Name &types) REQUIRES(modelLock) {
  static constinit Lazy<Set<Name, Name::Hash>> known;
  auto found = known->find(types);
  return (found != known->end() ? found : known->emplace(copyString(types.text)).first)->text;
}

// Adds a method that the class itself lacks, and says whether the dialect accepted it.
bool addMethod(ClassData &data, SEL key, IMP imp, const char *types) REQUIRES(modelLock) {
  if (!reflectionOf(data).acceptsMethod(imp, types))
    return false;
  types = lastingTypes(types ? types : "");
  Chunk<objc_method> *chunk = Chunk<objc_method>::make(1);
  new (chunk->storage)
      objc_method(makeMethod(key, data.format->methodName(key, types), types, imp));
  addMembersInUse(data.record, {chunk, nullptr, nullptr});
  return true;
}

// Returns the code that the message would run. A forwarder that is not null serves for a missing
// method, in place of the dialect's.
[[gnu::noinline]] IMP implementationOrForward(Class cls, SEL sel, IMP forwarder) {
  if (!cls || !sel)
    return nullptr;
  IMP imp = lookUpOrNull(cls, sel, kRunInitialize | kAskResolver);
  if (LIKELY(imp && imp != _objc_msgForward))
    return imp;
  if (forwarder)
    return forwarder;
  return imp ? imp : cls->data().dialect->forwarderFor(sel);
}

// Lets the resolver add a method that a realized class lacks, and returns that method or null.
[[gnu::noinline]] Method resolveAndFind(Class cls, SEL sel) {
  bool wasAdded = reflectionOf(cls->data()).resolveMissingMethod(cls, sel);
  return wasAdded ? findMethod(cls, interned(sel)) : nullptr;
}

// Answers class_respondsToSelector when the cache cannot.
[[gnu::noinline]] BOOL respondsSlowly(Class cls, SEL sel) {
  bool initializes = reflectionOf(realize(cls)).respondingInitializes;
  return lookUpSlowly(cls, sel, initializes ? kRunInitialize : kAskResolver) != nullptr;
}

} // namespace

bool Reflection::resolveMissingMethod(Class cls, SEL sel) const {
  return lookUpOrNull(cls, sel, kAskResolver);
}

Method Reflection::findClassMethod(Class cls, SEL sel) const {
  return class_getInstanceMethod(cls->has(kMetaclass) ? cls : cls->isa, sel);
}

} // namespace herald

using namespace herald;

Method class_getInstanceMethod(Class cls, SEL sel) {
  if (!cls || !sel)
    return nullptr;
  SEL key = interned(sel);
  realize(cls);
  Method method = findMethod(cls, key);
  return LIKELY(method) ? method : resolveAndFind(cls, sel);
}

Method class_getClassMethod(Class cls, SEL sel) {
  return cls && sel ? reflectionOf(realize(cls)).findClassMethod(cls, sel) : nullptr;
}

IMP class_getMethodImplementation(Class cls, SEL sel) {
  if (UNLIKELY(!cls || !sel))
    return nullptr;
  CachedAnswer cached = cls->cache.find(sel);
  return LIKELY(cached.hasMethod() && cached.imp != _objc_msgForward)
             ? cached.imp
             : implementationOrForward(cls, sel, nullptr);
}
EXPORT_ALIAS(class_lookupMethod, class_getMethodImplementation);

IMP class_getMethodImplementation_stret(Class cls, SEL sel) {
  return implementationOrForward(cls, sel, _objc_msgForward_stret);
}

IMP object_getMethodImplementation(id object, SEL sel) {
  return class_getMethodImplementation(object ? classOf(object) : nullptr, sel);
}

IMP object_getMethodImplementation_stret(id object, SEL sel) {
  return class_getMethodImplementation_stret(object ? classOf(object) : nullptr, sel);
}

BOOL class_respondsToSelector(Class cls, SEL sel) {
  if (UNLIKELY(!cls || !sel))
    return NO;
  CachedAnswer cached = cls->cache.find(sel);
  if (cached.hasMethod())
    return YES;
  return LIKELY(cached.state == BucketState::Unanswered) ? NO : respondsSlowly(cls, sel);
}
EXPORT_ALIAS(class_respondsToMethod, class_respondsToSelector);

Method *class_copyMethodList(Class cls, unsigned *outCount) {
  return copyAddresses(cls ? &realize(cls).methods : nullptr, outCount);
}

BOOL class_addMethod(Class cls, SEL sel, IMP imp, const char *types) {
  if (!cls || !sel)
    return NO;
  SEL key = checkedAndInterned(sel);
  ClassData &data = realize(cls);
  LockGuard guard(modelLock);
  return !data.findOwnMethod(key) && addMethod(data, key, imp, types);
}

IMP class_replaceMethod(Class cls, SEL sel, IMP imp, const char *types) {
  if (!cls || !sel)
    return nullptr;
  SEL key = checkedAndInterned(sel);
  ClassData &data = realize(cls);
  bool inherits = reflectionOf(data).replacesInheritedMethods;
  // GCC's library insists on types even where it will not use them.
  if (inherits && !types)
    return nullptr;
  LockGuard guard(modelLock);
  if (Method method = inherits ? findMethod(cls, key) : data.findOwnMethod(key))
    return imp ? changeMethod(method, imp) : nullptr;
  addMethod(data, key, imp, types);
  return nullptr;
}

SEL *class_addMethodsBulk(Class cls, const SEL *sels, const IMP *imps, const char **types,
                          uint32_t count, uint32_t *outFailedCount) {
  Vector<SEL> failed;
  for (uint32_t i = 0; i < count; ++i)
    if (!class_addMethod(cls, sels[i], imps[i], types[i]))
      failed.push_back(sels[i]);
  return copyList(failed, outFailedCount);
}

void class_replaceMethodsBulk(Class cls, const SEL *sels, const IMP *imps, const char **types,
                              uint32_t count) {
  for (uint32_t i = 0; i < count; ++i)
    class_replaceMethod(cls, sels[i], imps[i], types[i]);
}

SEL method_getName(Method method) { return method ? method->description.name : nullptr; }

IMP method_getImplementation(Method method) {
  // Acquire: pairs with the release in changeMethod(), and so shows code that was made at run time.
  return method ? method->imp.load(std::memory_order_acquire) : nullptr;
}
EXPORT_ALIAS(method_get_imp, method_getImplementation);

IMP method_setImplementation(Method method, IMP imp) {
  if (!method || !imp)
    return nullptr;
  LockGuard guard(modelLock);
  return changeMethod(method, imp);
}

void _method_setImplementationRawUnsafe(Method method, IMP imp) {
  // Release: pairs with the acquires in method_getImplementation() and objc_method::code().
  method->imp.store(imp, std::memory_order_release);
}

void method_exchangeImplementations(Method first, Method second) {
  if (!first || !second)
    return;
  LockGuard guard(modelLock);
  exchangeMethods(first, second);
}

objc_imp_cache_entry *class_copyImpCache(Class cls, int *outCount) {
  Vector<objc_imp_cache_entry> entries;
  if (cls) {
    LockGuard guard(modelLock);
    for (const Bucket &bucket : cls->cache.buckets())
      if (CachedAnswer answer = bucket.read();
          answer.hasMethod() || answer.state == BucketState::Unanswered)
        entries.push_back({bucket.selector(), answer.hasMethod() ? answer.imp : _objc_msgForward});
  }
  return copyList(entries, outCount);
}

unsigned class_getCacheCapacity_np(Class cls) { return cls ? cls->cache.capacity() : 0; }

void _objc_flush_caches(Class cls) {
  if (cls)
    realize(cls);
  LockGuard guard(modelLock);
  flushCaches(cls);
  if (cls && !cls->has(kMetaclass))
    flushCaches(cls->isa);
}
