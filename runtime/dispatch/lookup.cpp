#include "dispatch/lookup.h"

#include "dispatch/forwarding.h"
#include "dispatch/initialize.h"
#include "dispatch/observers.h"
#include "model/cache_upkeep.h"
#include "model/hierarchy.h"
#include "model/method_changes.h"
#include "model/realize.h"
#include "support/errno_keeper.h"
#include "support/report.h"
#include "support/settings.h"

namespace herald {
namespace {

// Up the chain: each superclass's cache, and then its methods. Null if there is no method.
IMP search(Class cls, SEL key) REQUIRES(modelLock) {
  IMP found = nullptr;
  findAncestor(cls, [&](Class candidate) {
    if (IMP cached = candidate == cls ? nullptr : candidate->cache.find(key).imp)
      found = cached;
    else if (Method method = candidate->data().findOwnMethod(key))
      found = method->code();
    return found != nullptr;
  });
  return found;
}

// The cache that takes the answer, or Nil. A constant one has every method up to its fallback.
Class cacheToFill(Class cls, SEL sel, bool found) REQUIRES(modelLock) {
  // Constant caches hold only interned keys.
  if (cls->has(kConstantCache) && isAlias(sel))
    endConstantCaches(cls);
  while (cls && cls->has(kConstantCache)) {
    if (!found || cls->cache.find(sel).hasMethod())
      return nullptr;
    cls = cls->cache.fallback();
  }
  return cls;
}

// Both happen under the lock that method changes take, so a stale answer is never cached.
IMP searchAndFill(Class cls, SEL sel, SEL key, bool cachesAbsence) {
  LockGuard guard(modelLock);
  IMP imp = search(cls, key);
  CachedAnswer answer =
      observesSends() ? CachedAnswer{BucketState::Observed} : CachedAnswer::of(imp);
  if (imp || cachesAbsence)
    if (Class target = cacheToFill(cls, sel, imp != nullptr))
      fillCache(target, sel, key, answer);
  return imp;
}

void askResolver(Class receiver, SEL resolver, SEL sel) {
  if (!findMethod(receiver->isa, resolver))
    return;
  BOOL answer = send<BOOL>(asObject(receiver), resolver, sel);
  if (isOn(settings.printResolving))
    report("RESOLVE: +[%s %s%s] answered %s", nameOf(receiver), nameOf(resolver), nameOf(sel),
           answer ? "YES" : "NO");
}

void resolve(Class cls, SEL sel, SEL key) {
  if (cls->has(kMetaclass)) {
    askResolver(cls->data().nonMeta, selectors.resolveClassMethod, sel);
    if (findMethod(cls, key))
      return;
  }
  // A class method is an instance method of the metaclass, so that is asked too.
  askResolver(cls, selectors.resolveInstanceMethod, sel);
}

void observeSend(Class cls, SEL key) {
  Method method = findMethod(cls, key);
  Class owner = method ? method->owner : cls;
  // Acquire: the log's file is open by then.
  if (sendLogIsOn.load(std::memory_order_acquire))
    logSend(cls, owner, key);
  if (settings.trace)
    traceSend(cls, key);
  if (isOn(settings.profile))
    profileSend(owner, key);
}

} // namespace

IMP lookUpSlowly(Class cls, SEL sel, unsigned options) {
  // As an empty bucket would answer. The call to it is reported, with the receiver.
  if (UNLIKELY(!sel))
    return _herald_missPlain;
  ErrnoKeeper keeper;
  SEL key = interned(sel);
  ClassData &data = realize(cls);
  if (options & kRunInitialize)
    initialize(cls);
  race_detector::acquired(data.nonMeta);

  if (sel != key && (options & kForSend))
    if (IMP substitute = data.family->answerTypeMismatch(cls, sel))
      return substitute;

  bool isAnswered =
      UNLIKELY(observesSends()) && cls->cache.find(sel).state == BucketState::Observed;
  auto find = [&](bool cachesAbsence) -> IMP {
    // A signal handler may have interrupted this very thread under a lock.
    bool mayLock = !modelLock.isHeldByThisThread() && !selectorLock.isHeldByThisThread();
    if (cls->has(kInitialized) && isPermanent(sel) && !isAnswered && mayLock)
      return searchAndFill(cls, sel, key, cachesAbsence);
    Method method = findMethod(cls, key);
    IMP imp = method ? method->code() : nullptr;
    // The load of the code was an acquire, so half an exchange shows as that.
    if (UNLIKELY(isExchangingMethods.load(std::memory_order_acquire)) && mayLock) {
      LockGuard guard(modelLock);
      return search(cls, key);
    }
    return imp;
  };

  IMP imp = find(false);
  if (!imp && !isAnswered) {
    checkedAndInterned(sel);
    if (options & kAskResolver) {
      if (!data.family->resolvesMisses())
        resolve(cls, sel, key);
      imp = find(true);
    }
  }
  if (UNLIKELY(observesSends()) && (options & kForSend))
    observeSend(cls, key);
  return imp;
}

Class classForSend(id receiver, SEL sel) {
  Class cls = classOf(receiver);
  if (UNLIKELY(!cls))
    fatal("message '%s' was sent to %p, %s", sel_getName(sel), static_cast<void *>(receiver),
          isTagged(receiver) ? "a tagged pointer whose tag has no registered class."
                             : "which has no class. It has probably been freed or overwritten.");
  return cls;
}

bool hasMethod(id object, SEL key) {
  Class cls = classForSend(object, key);
  realize(cls);
  return findMethod(cls, key) != nullptr;
}

// The messengers call this with every argument register saved, and jump to the result. start is the
// class to search from in a send to super, and otherwise Nil.
extern "C" IMP _herald_lookUpForMessenger(id *receiver, SEL sel, bool stret, Class start) {
  Class cls = start ? start : classForSend(*receiver, sel);
  if (UNLIKELY(!sel))
    fatal("a null selector was sent to %p, an instance of %s.", static_cast<void *>(*receiver),
          class_getName(cls));
  IMP imp = lookUpOrNull(cls, sel, kSendOptions);
  if (!imp) {
    SendKind kind = start ? (stret ? SendKind::SuperStret : SendKind::Super)
                          : (stret ? SendKind::Stret : SendKind::Plain);
    imp = forward(*receiver, sel, kind);
  }
  return imp;
}

} // namespace herald
