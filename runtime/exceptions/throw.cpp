// Throwing, matching, and what happens when nothing matches.
#include "exceptions/exception.h"

#include "dispatch/lookup.h"
#include "model/hierarchy.h"
#include "objects/ownership.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/tool_interface.h"

#include <cxxabi.h>
#include <exception>
#include <objc/hooks.h>

void (*_objc_unexpected_exception)(id);

namespace herald {
namespace {

id keepException(id exception) { return exception; }

int isKindOf(Class clause, id exception) {
  return !clause || (exception && isSubclass(classOf(exception), clause));
}

constinit std::atomic<objc_exception_preprocessor> preprocessor = keepException;
constinit std::atomic<objc_exception_matcher> matcher = isKindOf;
constinit std::atomic<std::terminate_handler> nextTerminateHandler = nullptr;

bool matchesClass(const TypeRecord *clause, const TypeRecord *type, void **caught);

} // namespace
} // namespace herald

using namespace herald;

HERALD_EXPORT constinit const TypeRecordVtable objc_ehtype_vtable{matchesClass};
static constexpr const void *kVtablePointer = objc_ehtype_vtable.destructorsAndQuestions;
HERALD_EXPORT constinit const TypeRecord OBJC_EHTYPE_id{kVtablePointer, "id", nullptr};

namespace herald {
namespace {

bool matchesClass(const TypeRecord *clause, const TypeRecord *type, void **caught) {
  const ThrownObject *thrown = asThrownObject(type);
  // The clause of a missing weak class has no class either.
  bool isForId = !clause->cls && strcmp(clause->name, "id") == 0;
  if (!thrown || !(clause->cls ? catches(clause->cls, *thrown) : isForId))
    return false;
  *caught = thrown->object;
  return true;
}

void terminateWithReport() {
  if (const ThrownObject *thrown = asThrownObject(abi::__cxa_current_exception_type())) {
    tellTools(toolHooks.didNotCatch, thrown->object);
    if (auto *handler = std::atomic_ref(_objc_unexpected_exception).load())
      handler(thrown->object);
    report("uncaught exception: %p, an instance of %s", static_cast<void *>(thrown->object),
           thrown->type.name);
    if (!processDialect().runsTerminateHandler())
      abort();
  }
  // The program's handler may have been set over this one, and so lead back here.
  static constinit std::atomic<ThreadId> passingThread = nullptr;
  std::terminate_handler next = nextTerminateHandler.load();
  if (next && passingThread.exchange(currentThread()) != currentThread())
    next();
  abort();
}

// Installs the terminate handler. That waits for the first throw, so that a program with no
// Objective-C exception is left alone. Only on objc4 can a later std::set_terminate displace it.
void watchForUncaughtExceptions() {
  if (LIKELY(std::get_terminate() == terminateWithReport) ||
      (nextTerminateHandler.load() && processDialect().runsTerminateHandler()))
    return;
  if (auto previous = std::set_terminate(terminateWithReport); previous != terminateWithReport)
    nextTerminateHandler = previous;
}

void destroyThrownObject(void *body) {
  auto *thrown = static_cast<ThrownObject *>(body);
  if (thrown->isWatched) {
    id survivor = objc_loadWeakRetained(&thrown->watch);
    objc_destroyWeak(&thrown->watch);
    if (!survivor)
      return;
    release(survivor);
  }
  if (thrown->isRetained)
    release(thrown->object);
}

[[gnu::noinline]] ThrownObject *prepareToThrow(id object) {
  // In Objective-C++, what GNUstep's @throw; passes on is the whole exception.
  if (object == &notAnObject ||
      (object && static_cast<void *>(object) == abi::__cxa_current_exception_type()))
    objc_exception_rethrow();
  watchForUncaughtExceptions();
  // Acquire: pairs with objc_setExceptionPreprocessor, and shows what was set up for it.
  object = preprocessor.load(std::memory_order_acquire)(object);
  Class cls = object ? classOf(object) : nullptr;
  if (cls)
    realize(cls).dialect->willThrow(object);
  // A root class need not count its instances.
  bool retains = cls && hasMethod(object, selectors.retain);
  if (retains)
    object = retain(object);

  const char *name = cls ? nameOf(cls) : "nil";
  if (isOn(settings.printExceptions))
    report("EXCEPTIONS: throwing %p, an instance of %s", static_cast<void *>(object), name);
  tellTools(toolHooks.willThrow, object);
  constexpr uint16_t kMayBeDestroyed = kCountBeforeObject | kStockCounts;
  bool isWatched = retains && (cls->flags() & kMayBeDestroyed) == kMayBeDestroyed;
  auto *thrown = new (abi::__cxa_allocate_exception(sizeof(ThrownObject)))
      ThrownObject{{kVtablePointer, name, cls}, object, retains, isWatched, nullptr};
  if (isWatched)
    objc_initWeakOrNil(&thrown->watch, object);
  return thrown;
}

} // namespace

const ThrownObject *asThrownObject(const void *type) {
  const auto *thrown = static_cast<const ThrownObject *>(type);
  return thrown && thrown->type.vtable == kVtablePointer ? thrown : nullptr;
}

bool isNative(const _Unwind_Exception *exception) {
  // Without the last byte, which marks one from std::rethrow_exception.
  constexpr uint64_t kLibstdcxx = 0x474E5543432B2B; // GNUCC++
  constexpr uint64_t kLibcxxabi = 0x434C4E47432B2B; // CLNGC++
  uint64_t vendorAndLanguage = exception->exception_class >> 8;
  return vendorAndLanguage == kLibstdcxx || vendorAndLanguage == kLibcxxabi;
}

const ThrownObject *thrownObjectIn(_Unwind_Exception *exception) {
  // The ABI's __cxa_exception has the type this many words before the unwinder's header.
  constexpr ptrdiff_t kTypeSlot = -10;
  auto typeOf = [](void *header) { return static_cast<void **>(header)[kTypeSlot]; };
  if (!isNative(exception))
    return nullptr;
  // For a rethrown exception_ptr libstdc++ has the body there, which follows the first header.
  constexpr uint64_t kLibstdcxxRethrown = 0x474E5543432B2B01;
  if (exception->exception_class == kLibstdcxxRethrown)
    exception = static_cast<_Unwind_Exception *>(typeOf(exception)) - 1;
  return asThrownObject(typeOf(exception));
}

bool catches(Class clause, const ThrownObject &thrown) {
  // Acquire: pairs with objc_setExceptionMatcher, and shows what was set up for the matcher.
  return matcher.load(std::memory_order_acquire)(clause, thrown.object);
}

} // namespace herald

// These are declared without noreturn, so that the throw is a tail call: each frame costs the
// unwinder a lookup in both of its passes.
extern "C" [[gnu::visibility("default")]] void throwCxx(void *, void *,
                                                        void (*)(void *)) asm("__cxa_throw");
HERALD_EXPORT void throwObject(id object) asm("objc_exception_throw");

void throwObject(id object) {
  ThrownObject *thrown = prepareToThrow(object);
  throwCxx(thrown, &thrown->type, destroyThrownObject);
}

void objc_terminate() { std::terminate(); }

objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor function) {
  return preprocessor.exchange(function ? function : keepException);
}

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher function) {
  return matcher.exchange(function ? function : isKindOf);
}

objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler) {
  return std::atomic_ref(_objc_unexpected_exception).exchange(handler);
}
