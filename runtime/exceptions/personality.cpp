// The personality of Apple's ABI, and the handlers of objc_addExceptionHandler that it runs.
#include "exceptions/personality.h"

#include "exceptions/call_site.h"
#include "support/heap.h"
#include "support/report.h"

#include <objc/objc-exception.h>

namespace herald {
namespace {

// Runs when an exception reaches the nearest frame that was inside a @try when it was added.
struct Handler {
  Handler *older;
  uintptr_t token;
  uintptr_t frame;
  uintptr_t function;
  objc_exception_handler callback;
  void *context;
};

constinit thread_local Handler *handlers = nullptr;

bool canCatch(_Unwind_Context *context) {
  CallSite site(context);
  for (CallSite::Clause clause{}; site.nextClause(clause);)
    if (clause.selector > 0)
      return true;
  return false;
}

// Takes the newest that matches out of the list. Its callback is null if there is none.
template <typename Matches> Handler takeHandler(Matches matches) {
  for (Handler **link = &handlers; *link; link = &(*link)->older) {
    if (Handler taken = **link; matches(taken)) {
      destroy(std::exchange(*link, taken.older));
      return taken;
    }
  }
  return {};
}

void runHandlersOf(_Unwind_Context *context) {
  auto isHere = [context](const Handler &handler) {
    return handler.frame == _Unwind_GetCFA(context) &&
           handler.function == _Unwind_GetRegionStart(context);
  };
  for (Handler handler = takeHandler(isHere); handler.callback; handler = takeHandler(isHere))
    handler.callback(nullptr, handler.context);
}

} // namespace
} // namespace herald

using namespace herald;

HERALD_EXPORT _Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions,
                                                        uint64_t exceptionClass,
                                                        _Unwind_Exception *exception,
                                                        _Unwind_Context *context) {
  if (UNLIKELY(handlers) && (actions & _UA_CLEANUP_PHASE) && canCatch(context))
    runHandlersOf(context);
  return __gxx_personality_v0(version, actions, exceptionClass, exception, context);
}

uintptr_t objc_addExceptionHandler(objc_exception_handler callback, void *context) {
  static constinit thread_local uintptr_t lastToken = 0;
  Handler handler{handlers, ++lastToken, 0, 0, callback, context};
  _Unwind_Backtrace(
      [](_Unwind_Context *frame, void *argument) {
        if (!canCatch(frame))
          return _URC_NO_REASON;
        static_cast<Handler *>(argument)->frame = _Unwind_GetCFA(frame);
        static_cast<Handler *>(argument)->function = _Unwind_GetRegionStart(frame);
        return _URC_NORMAL_STOP;
      },
      &handler);
  // With nothing to catch it, an exception ends the program before any frame is unwound.
  if (!handler.frame || !callback)
    return 0;
  handlers = create<Handler>(handler);
  return handler.token;
}

void objc_removeExceptionHandler(uintptr_t token) {
  if (token && !takeHandler([token](const Handler &one) { return one.token == token; }).callback)
    fatal("cannot remove exception handler %#zx: it has run or been removed, or belongs to another "
          "thread.",
          token);
}
