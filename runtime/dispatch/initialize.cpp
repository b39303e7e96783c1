#include "dispatch/initialize.h"

#include "model/hierarchy.h"
#include "model/traits.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/tool_interface.h"

#include <algorithm>

namespace herald {
namespace {

// A thread that runs a class's +initialize, or waits for it.
struct Involvement {
  ThreadId thread;
  Class cls;
};

struct Listener {
  _objc_func_willInitializeClass function;
  void *context;
};

constinit Vector<Involvement> running GUARDED_BY(modelLock);
constinit Vector<Involvement> waiting GUARDED_BY(modelLock);
constinit std::atomic<uint32_t> finishedCount = 0;
constinit Vector<Listener> listeners GUARDED_BY(modelLock);

// Follows "runs it, but waits for" from the class, to see if that leads back to this thread.
bool waitingWouldDeadlock(Class cls) REQUIRES(modelLock) {
  for (;;) {
    auto runner = std::ranges::find(running, cls, &Involvement::cls);
    if (runner == running.end())
      return false;
    if (runner->thread == currentThread())
      return true;
    auto waiter = std::ranges::find(waiting, runner->thread, &Involvement::thread);
    if (waiter == waiting.end())
      return false;
    cls = waiter->cls;
  }
}

void markDone(Class cls) REQUIRES(modelLock) {
  ClassData &data = cls->data();
  data.initialization = Initialization::Done;
  refreshOwnTraits(cls);
  race_detector::releasing(cls);
  cls->setFlags(kInitialized);
  if (cls->isa->data().nonMeta == cls)
    cls->isa->setFlags(kInitialized);
  data.format->didInitialize(cls);
}

// Records that the class's +initialize has returned. A class is not done until its superclass is,
// or other threads could overtake that +initialize.
void markReturned(Class cls) REQUIRES(modelLock) {
  cls->data().initialization = Initialization::Returned;
  searchSubtree(cls, [](Class below) REQUIRES(modelLock) {
    Class above = below->superclass();
    if (below->data().initialization == Initialization::Returned &&
        (!above || above->has(kInitialized)))
      markDone(below);
    return below->data().initialization == Initialization::Done;
  });
  // Relaxed, here and in claim(): the model lock orders them, and the word only ends a sleep.
  finishedCount.fetch_add(1, std::memory_order_relaxed);
  if (!waiting.empty())
    wakeSleepers(&finishedCount);
}

// Finishes a class whose +initialize was running at a fork, or stops the program. A root's is taken
// to be empty, as NSObject's is.
void adoptOrphan(Class cls) REQUIRES(modelLock) {
  Method method = cls->isa->data().initializer;
  if (method && method->owner->data().nonMeta->superclass())
    fatal("+[%s initialize] was running on another thread when fork() was called, and cannot be "
          "finished in the child. Send the class a message before forking.",
          nameOf(cls));
  markReturned(cls);
}

// Returns whether this thread is the one to run +initialize, and if so gives the method and whom to
// tell.
bool claim(Class cls, Vector<Listener> &toNotify, Method &method) {
  LockGuard guard(modelLock);
  Initialization &state = cls->data().initialization;
  while (state == Initialization::Running && !waitingWouldDeadlock(cls)) {
    waiting.push_back({currentThread(), cls});
    uint32_t seen = finishedCount.load(std::memory_order_relaxed);
    modelLock.unlock();
    sleepWhile(finishedCount, seen);
    modelLock.lock();
    std::erase_if(waiting, [](const Involvement &one) { return one.thread == currentThread(); });
  }
  if (state == Initialization::Orphaned)
    adoptOrphan(cls);
  if (state != Initialization::NotStarted)
    return false;
  state = Initialization::Running;
  running.push_back({currentThread(), cls});
  toNotify = listeners;
  method = cls->isa->data().initializer;
  return true;
}

// An exception, or the thread's exit, ends +initialize just as returning does.
struct FinishOnExit {
  Class cls;
  ~FinishOnExit() {
    LockGuard guard(modelLock);
    std::erase_if(running, [this](const Involvement &one) { return one.cls == cls; });
    markReturned(cls);
  }
};

void initializeOneClass(Class cls) {
  Vector<Listener> toNotify;
  Method method = nullptr;
  if (!claim(cls, toNotify, method))
    return;
  FinishOnExit finish{cls};
  for (const Listener &listener : toNotify)
    listener.function(listener.context, cls);
  // A listener may have added the method.
  if (!toNotify.empty())
    method = findMethod(cls->isa, selectors.initialize);
  if (method) {
    if (isOn(settings.printInitialize))
      report("INITIALIZE: calling +[%s initialize]", nameOf(cls));
    ClassSetupScope scope;
    call<void>(method->code(), asObject(cls), selectors.initialize);
  }
}

} // namespace

void initializeSlowly(Class cls) {
  auto isTop = [](Class candidate) {
    Class above = candidate->superclass();
    return !above || above->has(kInitialized);
  };
  descendTo(cls, isTop, [](Class next) {
    initializeOneClass(next);
    return true;
  });
}

void skipInitialize(Class cls) { markReturned(cls); }

void abandonOtherThreadsInitializers() {
  std::erase_if(running, [](const Involvement &runner) REQUIRES(modelLock) {
    if (runner.thread == currentThread())
      return false;
    runner.cls->data().initialization = Initialization::Orphaned;
    return true;
  });
  waiting.clear();
}

} // namespace herald

using namespace herald;

void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass function, void *context) {
  Vector<Class> started;
  {
    LockGuard guard(modelLock);
    listeners.push_back({function, context});
    forEachRealizedClass([&](Class cls) REQUIRES(modelLock) {
      if (cls->data().initialization != Initialization::NotStarted)
        started.push_back(cls);
    });
  }
  for (Class cls : started)
    function(context, cls);
}
