// Entering and leaving @catch and @finally.
//
// C++ exceptions, and so ours, are the C++ library's to track. Foreign ones, thread cancellation
// among them, are tracked here: neither library can nest them, and libc++abi cannot resume one.
#include "exceptions/exception.h"

#include "model/selector.h"
#include "support/messenger.h"
#include "support/report.h"
#include "support/settings.h"

#include <cxxabi.h>
#include <objc/objc-exception.h>

namespace herald {
namespace {

struct ForeignCatch {
  ForeignCatch *outer;
  size_t depth;
  _Unwind_Exception *exception;
  // False once it has been rethrown, or given to a box.
  bool ownsException;
};

// Cleanups run between the personality's choice and the handler, and may catch other exceptions.
struct PendingBox {
  PendingBox *older;
  _Unwind_Exception *exception;
  Class cls;
};

struct Handlers {
  size_t depth;
  ForeignCatch *foreign;
  PendingBox *boxes;

  ForeignCatch *innermostIfForeign() const {
    return foreign && foreign->depth == depth ? foreign : nullptr;
  }
};

constinit thread_local Handlers handlers{};

// A C++ exception enters and leaves a box behind its library's back, so std::uncaught_exceptions()
// is ours to keep right. This is such a box's own -rethrow.
void rethrowAsUncaught(id box, SEL sel) {
  ++cxxExceptionGlobals()->uncaughtCount;
  call<void>(class_getMethodImplementation(object_getClass(box), sel), box, sel);
}

Class takeBoxFor(_Unwind_Exception *exception) {
  for (PendingBox **link = &handlers.boxes; *link; link = &(*link)->older) {
    if (PendingBox box = **link; box.exception == exception) {
      destroy(std::exchange(*link, box.older));
      return box.cls;
    }
  }
  return nullptr;
}

} // namespace

void boxWhenCaught(Class cls, _Unwind_Exception *exception) {
  handlers.boxes = create<PendingBox>(handlers.boxes, exception, cls);
}

id boxForeignException(Class cls, _Unwind_Exception *exception) {
  id box = send(asObject(cls), intern("exceptionWithForeignException:"), exception);
  if (isNative(exception)) {
    --cxxExceptionGlobals()->uncaughtCount;
    if (class_respondsToSelector(object_getClass(box), selectors.rethrow))
      object_addMethod_np(box, selectors.rethrow, reinterpret_cast<IMP>(rethrowAsUncaught),
                          "v16@0:8");
  }
  return box;
}

} // namespace herald

using namespace herald;

id objc_begin_catch(void *unwindRecord) {
  auto *exception = static_cast<_Unwind_Exception *>(unwindRecord);
  if (isOn(settings.printExceptions))
    report("EXCEPTIONS: entering a handler at %p", __builtin_return_address(0));
  ++handlers.depth;
  Class box = takeBoxFor(exception);
  if (isNative(exception) && !box) {
    abi::__cxa_begin_catch(exception);
    const ThrownObject *thrown = thrownObjectIn(exception);
    return thrown ? thrown->object : &notAnObject;
  }
  handlers.foreign = create<ForeignCatch>(handlers.foreign, handlers.depth, exception, !box);
  return box ? boxForeignException(box, exception) : &notAnObject;
}

void objc_end_catch() {
  ForeignCatch *foreign = handlers.innermostIfForeign();
  --handlers.depth;
  if (!foreign) {
    abi::__cxa_end_catch();
    return;
  }
  ForeignCatch ended = *foreign;
  handlers.foreign = ended.outer;
  destroy(foreign);
  if (ended.ownsException)
    _Unwind_DeleteException(ended.exception);
}

// GNUstep's ABI passes the exception, which is always the one that was caught last.
void objc_exception_rethrow() {
  if (ForeignCatch *foreign = handlers.innermostIfForeign()) {
    foreign->ownsException = false;
    cxxExceptionGlobals()->uncaughtCount += isNative(foreign->exception);
    _Unwind_Resume_or_Rethrow(foreign->exception);
    objc_terminate();
  }
  throw;
}
