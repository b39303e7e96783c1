// Entering and leaving @catch and @finally.
//
// C++ exceptions, and so ours, are the C++ library's to track. Foreign ones, thread cancellation
// among them, are tracked here: neither library can nest them, and libc++abi cannot resume one.
#include "exceptions/exception.h"

#include "model/dialect.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/thread_state.h"

#include <cxxabi.h>
#include <objc/objc-exception.h>

namespace herald {

struct ForeignCatch {
  ForeignCatch *outer;
  size_t depth;
  _Unwind_Exception *exception;
  // This is false once the exception has been rethrown, or given to a box.
  bool ownsException;
};

// Returns the thread's innermost handler if the C++ library does not know of it, or else null.
static ForeignCatch *innermostIfForeign(const ThreadState &thread) {
  ForeignCatch *foreign = thread.foreignCatches;
  return foreign && foreign->depth == thread.catchDepth ? foreign : nullptr;
}

} // namespace herald

using namespace herald;

id objc_begin_catch(void *unwindRecord) {
  auto *exception = static_cast<_Unwind_Exception *>(unwindRecord);
  if (isOn(settings.printExceptions))
    report("EXCEPTIONS: entering a handler at %p", __builtin_return_address(0));
  ThreadState &thread = thisThread();
  id box = nullptr;
  bool isBoxed = UNLIKELY(thread.boxingDialect) && thread.boxingDialect->takeBox(exception, box);
  ++thread.catchDepth;
  if (isNative(exception) && !isBoxed) {
    abi::__cxa_begin_catch(exception);
    const ThrownObject *thrown = thrownObjectIn(exception);
    return thrown ? thrown->object : &notAnObject;
  }
  thread.foreignCatches =
      create<ForeignCatch>(thread.foreignCatches, thread.catchDepth, exception, !isBoxed);
  return isBoxed ? box : &notAnObject;
}

void objc_end_catch() {
  ThreadState &thread = thisThread();
  ForeignCatch *foreign = innermostIfForeign(thread);
  --thread.catchDepth;
  if (!foreign) {
    abi::__cxa_end_catch();
    return;
  }
  ForeignCatch ended = *foreign;
  thread.foreignCatches = ended.outer;
  destroy(foreign);
  if (ended.ownsException)
    _Unwind_DeleteException(ended.exception);
}

// Throws again the exception that was caught last. GNUstep's ABI passes it, to no purpose.
void objc_exception_rethrow() {
  if (ForeignCatch *foreign = innermostIfForeign(peekAtThread())) {
    foreign->ownsException = false;
    cxxExceptionGlobals()->uncaughtCount += isNative(foreign->exception);
    _Unwind_Resume_or_Rethrow(foreign->exception);
    objc_terminate();
  }
  throw;
}
