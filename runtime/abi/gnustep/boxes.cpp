#include "abi/gnustep/boxes.h"

#include "abi/gnu/thread_state.h"
#include "abi/gnustep/dialect.h"
#include "support/messenger.h"

#include <objc/hooks.h>

Class (*_objc_class_for_boxing_foreign_exception)(int64_t);

struct herald::gnu::PendingBox {
  PendingBox *older;
  _Unwind_Exception *exception;
  Class cls;
};

namespace herald::gnustep {

using gnu::PendingBox;

// Stands in for the -rethrow of a box that holds a C++ exception. Such an exception enters and
// leaves its box behind its library's back, so std::uncaught_exceptions() is ours to keep right.
static void rethrowAsUncaught(id box, SEL sel) {
  ++cxxExceptionGlobals()->uncaughtCount;
  call<void>(class_getMethodImplementation(object_getClass(box), sel), box, sel);
}

Class boxClassFor(const gnu::InFlight &exception) {
  if (exception.isForced || !_objc_class_for_boxing_foreign_exception)
    return nullptr;
  return _objc_class_for_boxing_foreign_exception(
      static_cast<int64_t>(exception.record->exception_class));
}

bool catchesBox(const char *clause, const gnu::InFlight &exception) {
  Class cls = boxClassFor(exception);
  return cls && !gnu::isForId(clause) && cls == objc_getClass(clause);
}

id makeBox(Class cls, _Unwind_Exception *exception) {
  id box = send(asObject(cls), intern("exceptionWithForeignException:"), exception);
  if (isNative(exception)) {
    --cxxExceptionGlobals()->uncaughtCount;
    if (class_respondsToSelector(object_getClass(box), selectors.rethrow))
      object_addMethod_np(box, selectors.rethrow, reinterpret_cast<IMP>(rethrowAsUncaught),
                          "v16@0:8");
  }
  return box;
}

void boxWhenCaught(Class cls, _Unwind_Exception *exception) {
  PendingBox *&boxes = gnu::threadState().boxes;
  boxes = create<PendingBox>(boxes, exception, cls);
  thisThread().boxingDialect = &dialect();
}

bool takeBox(_Unwind_Exception *exception, id &box) {
  for (PendingBox **link = &gnu::threadState().boxes; *link; link = &(*link)->older) {
    if (PendingBox pending = **link; pending.exception == exception) {
      destroy(std::exchange(*link, pending.older));
      box = makeBox(pending.cls, exception);
      return true;
    }
  }
  return false;
}

} // namespace herald::gnustep
