// Finding, adding and changing methods.
#include "dispatch/lookup.h"
#include "model/cache_upkeep.h"
#include "model/hierarchy.h"
#include "model/method_changes.h"
#include "model/realize.h"
#include "reflection/copied_list.h"

namespace herald {
namespace {

// A program has few signatures, and many methods with each.
const char *lastingTypes(const Name &types) REQUIRES(modelLock) {
  static constinit Lazy<Set<Name, Name::Hash>> known;
  auto found = known->find(types);
  return (found != known->end() ? found : known->emplace(copyString(types.text)).first)->text;
}

enum class IfPresent : bool { Keep, Replace };

struct Outcome {
  bool wasAdded;
  IMP previous;
};

Outcome defineMethod(Class cls, SEL sel, IMP imp, const char *types, IfPresent ifPresent) {
  if (!cls || !sel)
    return {};
  SEL key = checkedAndInterned(sel);
  ClassData &data = realize(cls);
  LockGuard guard(modelLock);
  if (Method method = data.findOwnMethod(key))
    return {false, ifPresent == IfPresent::Replace ? changeMethod(method, imp) : nullptr};

  types = lastingTypes(types ? types : "");
  Chunk<objc_method> *chunk = Chunk<objc_method>::make(1);
  new (chunk->storage)
      objc_method(makeMethod(key, data.format->methodName(key, types), types, imp));
  addMembersInUse(cls, {chunk, nullptr, nullptr});
  return {true, nullptr};
}

[[gnu::noinline]] IMP implementationOrForward(Class cls, SEL sel, IMP forwarder) {
  if (!cls || !sel)
    return nullptr;
  IMP imp = lookUpOrNull(cls, sel, kRunInitialize | kAskResolver);
  if (LIKELY(imp && imp != _objc_msgForward))
    return imp;
  return forwarder ? forwarder : cls->data().dialect->forwarderFor(sel);
}

} // namespace
} // namespace herald

using namespace herald;

Method class_getInstanceMethod(Class cls, SEL sel) {
  if (!cls || !sel)
    return nullptr;
  SEL key = interned(sel);
  realize(cls);
  Method method = findMethod(cls, key);
  return LIKELY(method) || !lookUpOrNull(cls, sel, kAskResolver) ? method : findMethod(cls, key);
}

Method class_getClassMethod(Class cls, SEL sel) {
  return class_getInstanceMethod(!cls || class_isMetaClass(cls) ? cls : cls->isa, sel);
}

IMP class_getMethodImplementation(Class cls, SEL sel) {
  if (UNLIKELY(!cls || !sel))
    return nullptr;
  for (uint32_t step : MethodCache::kNearSteps)
    if (CachedAnswer cached = cls->cache.bucketNear(sel, step).answerFor(sel);
        LIKELY(cached.hasMethod() && cached.imp != _objc_msgForward))
      return cached.imp;
  return implementationOrForward(cls, sel, nullptr);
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

[[gnu::noinline]] static BOOL respondsSlowly(Class cls, SEL sel) {
  return sel && lookUpOrNull(cls, sel, kAskResolver);
}

BOOL class_respondsToSelector(Class cls, SEL sel) {
  if (UNLIKELY(!cls))
    return NO;
  for (uint32_t step : MethodCache::kNearSteps) {
    BucketState state = cls->cache.bucketNear(sel, step).stateFor(sel);
    if (state == BucketState::Unanswered)
      return NO;
    if (state == BucketState::HasMethod)
      return sel != nullptr;
  }
  return respondsSlowly(cls, sel);
}
EXPORT_ALIAS(class_respondsToMethod, class_respondsToSelector);

Method *class_copyMethodList(Class cls, unsigned *outCount) {
  return copyAddresses(cls ? &realize(cls).methods : nullptr, outCount);
}

BOOL class_addMethod(Class cls, SEL sel, IMP imp, const char *types) {
  return defineMethod(cls, sel, imp, types, IfPresent::Keep).wasAdded;
}

IMP class_replaceMethod(Class cls, SEL sel, IMP imp, const char *types) {
  return defineMethod(cls, sel, imp, types, IfPresent::Replace).previous;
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
