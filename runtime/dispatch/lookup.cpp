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

// Goes up the superclass chain, and tries each superclass's cache and then its methods. It returns
// null if there is no method.
IMP search(Class cls, SEL sel, SEL key) REQUIRES(modelLock) {
  IMP found = nullptr;
  findAncestor(cls, [&](Class candidate) {
    if (IMP cached = candidate == cls ? nullptr : candidate->cache.find(sel).imp)
      found = cached;
    else if (Method method = candidate->data().findOwnMethod(key))
      found = method->code();
    return found != nullptr;
  });
  return found;
}

// Returns the class whose cache is to take the answer, or Nil. A constant cache has every method up
// to its fallback class, so the answer goes to that class's cache.
Class cacheToFill(Class cls, SEL sel, bool found) REQUIRES(modelLock) {
  // Constant caches hold only interned keys.
  if (cls->has(kConstantCache) && isRecord(sel))
    endConstantCaches(cls);
  while (cls && cls->has(kConstantCache)) {
    if (!found || cls->cache.find(sel).hasMethod())
      return nullptr;
    cls = cls->cache.fallback();
  }
  return cls;
}

// Says whether a cache may be filled. A signal handler may have interrupted this very thread under
// a lock that a fill would take.
bool mayLock() { return !modelLock.isHeldByThisThread() && !selectorLock.isHeldByThisThread(); }

// Finds the method and leaves the cache alone, which as a rule needs no lock.
IMP searchWithoutCaching(Class cls, SEL key) {
  Method method = findMethod(cls, key);
  IMP imp = method ? method->code() : nullptr;
  // Acquire: pairs with the end of exchangeMethods(). If code() gave the first half of an exchange,
  // this sees either the flag or both halves.
  if (UNLIKELY(isExchangingMethods.load(std::memory_order_acquire)) && mayLock()) {
    LockGuard guard(modelLock);
    return search(cls, key, key);
  }
  return imp;
}

enum class Absence : bool { Forget, Remember };

// Searches and fills the cache under the lock that method changes take, so that a stale answer is
// never cached. A class caches nothing before it is initialized, since a hit would skip that step.
IMP searchAndCache(Class cls, SEL sel, SEL key, Absence absence) {
  if (UNLIKELY(!cls->has(kInitialized) || !isPermanent(sel) || !mayLock()))
    return searchWithoutCaching(cls, key);
  // A signal handler must not wait for a thread that may be waiting for its own, as in malloc.
  if (absence == Absence::Remember)
    modelLock.lock();
  else if (!modelLock.tryLock())
    return searchWithoutCaching(cls, key);
  IMP imp = search(cls, sel, key);
  if (imp || absence == Absence::Remember)
    if (Class target = cacheToFill(cls, sel, imp != nullptr))
      fillCache(target, sel, key, answerToCache(cls, key, imp));
  modelLock.unlock();
  return imp;
}

// Sends the question if the class implements it, and returns the answer.
bool askResolver(Class receiver, SEL resolver, SEL sel) {
  if (!findMethod(receiver->isa, resolver))
    return false;
  BOOL answer = send<BOOL>(asObject(receiver), resolver, sel);
  if (isOn(settings.printResolving))
    report("RESOLVE: +[%s %s%s] answered %s", nameOf(receiver), nameOf(resolver), nameOf(sel),
           answer ? "YES" : "NO");
  return answer;
}

// Gives the class its one chance to add the method. The resolver's answer does not matter.
void resolveOnce(Class cls, SEL sel, SEL key) {
  if (cls->has(kMetaclass)) {
    askResolver(cls->data().nonMeta, selectors.resolveClassMethod, sel);
    if (findMethod(cls, key))
      return;
  }
  // A class method is an instance method of the metaclass, so that is asked too.
  askResolver(cls, selectors.resolveInstanceMethod, sel);
}

// Finds the method of a class that is ready, and asks the resolver if there is none.
IMP searchAndResolve(Class cls, SEL sel, SEL key, unsigned options) {
  // While messages are being watched, every one comes here although its bucket is filled.
  if (UNLIKELY(isObservedInCache(cls, sel))) {
    IMP imp = searchWithoutCaching(cls, key);
    return imp ? imp : resolveAgain(cls, sel, options);
  }
  if (IMP imp = searchAndCache(cls, sel, key, Absence::Forget))
    return imp;

  checkedAndInterned(sel);
  if (cls->data().dialect->resolving() == Resolving::Once) {
    // The absence may be cached only after the resolver's turn.
    if (!(options & kAskResolver))
      return nullptr;
    resolveOnce(cls, sel, key);
  }
  IMP imp = searchAndCache(cls, sel, key, Absence::Remember);
  return imp ? imp : resolveAgain(cls, sel, options);
}

} // namespace

IMP resolveAgain(Class cls, SEL sel, unsigned options) {
  const ClassData &data = cls->data();
  if (!(options & kAskResolver) || data.dialect->resolving() != Resolving::AtEachMiss)
    return nullptr;
  ErrnoKeeper keeper;
  SEL resolver =
      cls->has(kMetaclass) ? selectors.resolveClassMethod : selectors.resolveInstanceMethod;
  return askResolver(data.nonMeta, resolver, sel) ? searchWithoutCaching(cls, interned(sel))
                                                  : nullptr;
}

IMP lookUpSlowly(Class cls, SEL sel, unsigned options, id receiver) {
  // An empty bucket gives this for a null selector too. Calling it reports the receiver.
  if (UNLIKELY(!sel))
    return _herald_missPlain;
  ErrnoKeeper keeper;
  SEL key = interned(sel);

  const ClassData &data = realize(cls);
  if (options & kRunInitialize)
    initialize(cls);
  race_detector::acquired(data.nonMeta);

  if (options & kForSend && isRecord(sel))
    if (IMP substitute = data.dialect->intercept(cls, sel))
      return substitute;
  IMP imp = searchAndResolve(cls, sel, key, options);
  if (options & kForSend && UNLIKELY(observesSends()))
    observeSend(receiver, cls, key);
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
          describe(cls));
  IMP imp = lookUpOrNull(cls, sel, kSendOptions, *receiver);
  if (!imp) {
    SendKind kind = start ? (stret ? SendKind::SuperStret : SendKind::Super)
                          : (stret ? SendKind::Stret : SendKind::Plain);
    imp = forward(*receiver, sel, kind);
  }
  return imp;
}

} // namespace herald
