#include "exceptions/added_handlers.h"

#include "exceptions/call_site.h"
#include "exceptions/personality.h"
#include "support/heap.h"
#include "support/report.h"
#include "support/thread_state.h"

#include <algorithm>
#include <objc/objc-exception.h>
#include <span>

namespace herald {
namespace {

// A landing pad tells one @try of a function from another, and the frame one call from another.
struct TryBlock {
  uintptr_t frame;
  uintptr_t landingPad;
  bool operator==(const TryBlock &) const = default;
};

// A token of 0 marks a free slot.
struct Handler {
  uintptr_t token;
  TryBlock place;
  objc_exception_handler callback;
  void *context;
};

} // namespace

// A new handler takes the first free slot, and handlers run in the order of their slots.
struct AddedHandlers {
  size_t count;
  Handler slots[];
};

static std::span<Handler> slotsOfThread() {
  AddedHandlers *handlers = peekAtThread().addedHandlers;
  return handlers ? std::span(handlers->slots, handlers->count) : std::span<Handler>();
}

// Returns the thread's slot that has this token, or null.
static Handler *findSlot(uintptr_t token) {
  std::span<Handler> slots = slotsOfThread();
  auto slot = std::ranges::find(slots, token, &Handler::token);
  return slot == slots.end() ? nullptr : &*slot;
}

// Returns a free slot, after making more if there is none.
static Handler &freeSlot() {
  if (Handler *slot = findSlot(0))
    return *slot;
  std::span<Handler> old = slotsOfThread();
  size_t count = 2 * old.size() + 1;
  auto *grown =
      static_cast<AddedHandlers *>(allocateZeroed(sizeof(AddedHandlers) + count * sizeof(Handler)));
  grown->count = count;
  std::ranges::copy(old, grown->slots);
  free(std::exchange(thisThread().addedHandlers, grown));
  return grown->slots[old.size()];
}

// Returns the innermost @try of Apple's ABI that the thread is in. Its frame is 0 if there is none.
static TryBlock innermostTryBlock() {
  TryBlock found{};
  _Unwind_Backtrace(
      [](_Unwind_Context *context, void *result) {
        CallSite site(context);
        if (!site.canCatch() ||
            personalityOf(context) != reinterpret_cast<uintptr_t>(__objc_personality_v0))
          return _URC_NO_REASON;
        *static_cast<TryBlock *>(result) = {_Unwind_GetCFA(context), site.landingPad()};
        return _URC_NORMAL_STOP;
      },
      &found);
  return found;
}

void runAddedHandlers(_Unwind_Context *context) {
  TryBlock here{_Unwind_GetCFA(context), CallSite(context).landingPad()};
  // A callback may add handlers, and so move the slots.
  for (size_t index = 0; index < slotsOfThread().size(); ++index) {
    if (slotsOfThread()[index].place != here)
      continue;
    Handler handler = std::exchange(slotsOfThread()[index], {});
    if (handler.callback)
      handler.callback(nullptr, handler.context);
  }
}

} // namespace herald

using namespace herald;

uintptr_t objc_addExceptionHandler(objc_exception_handler callback, void *context) {
  TryBlock place = innermostTryBlock();
  if (!place.frame)
    return 0;
  uintptr_t token = ++thisThread().lastHandlerToken;
  freeSlot() = {token, place, callback, context};
  return token;
}

void objc_removeExceptionHandler(uintptr_t token) {
  if (!token)
    return;
  Handler *slot = findSlot(token);
  if (!slot)
    fatal("cannot remove exception handler %#zx: it has run or been removed, or belongs to another "
          "thread.",
          token);
  *slot = {};
}
