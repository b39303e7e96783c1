// The personalities of the GNU ABIs, whose catch clauses name a class by a string.
#include "exceptions/call_site.h"
#include "exceptions/exception.h"
#include "exceptions/personality.h"
#include "model/hierarchy.h"
#include "model/realize.h"

#include <cxxabi.h>
#include <objc/hooks.h>

Class (*_objc_class_for_boxing_foreign_exception)(int64_t);

namespace herald::gnu {
namespace {

// What a handler's landing pad is given.
enum class Convention : bool {
  // GCC's: the object. The exception is over.
  Object,
  // GNUstep's: the unwinder's record, for objc_begin_catch.
  Record,
};

struct Exception {
  // Null for a foreign one.
  const ThrownObject *thrown;
  // What a foreign one may be wrapped in.
  Class box;
};

bool isForId(const char *clause) { return isSameText(clause, "@id"); }

bool catchesObject(const char *clause, const ThrownObject &thrown) {
  Class cls = isForId(clause) ? nullptr : objc_getClass(clause);
  return (cls || isForId(clause)) && catches(cls, thrown);
}

bool matches(const char *clause, const Exception &exception, Convention convention) {
  // GCC's ABI makes no difference between @catch (id) and @catch (...).
  if (!clause)
    return exception.thrown || convention == Convention::Record;
  if (exception.thrown)
    return catchesObject(clause, *exception.thrown);
  return exception.box && (isForId(clause) || isSubclass(exception.box, objc_getClass(clause)));
}

id takeObject(_Unwind_Exception *record, const Exception &exception) {
  if (!exception.thrown)
    return boxForeignException(exception.box, record);
  id object = exception.thrown->object;
  abi::__cxa_begin_catch(record);
  abi::__cxa_end_catch();
  return object;
}

// The two ints of the ABI's __cxa_exception.
struct HandlerFields {
  int handlerCount;
  int handlerSwitchValue;
};

HandlerFields &handlerFieldsOf(_Unwind_Exception *record) {
  // They are this many words before the unwinder's header.
  constexpr ptrdiff_t kSlot = -5;
  return *reinterpret_cast<HandlerFields *>(reinterpret_cast<void **>(record) + kSlot);
}

_Unwind_Reason_Code personality(_Unwind_Action actions, _Unwind_Exception *record,
                                _Unwind_Context *context, Convention convention) {
  CallSite site(context);
  if (!site.landingPad())
    return _URC_CONTINUE_UNWIND;
  Exception exception{thrownObjectIn(record), nullptr};
  if (!exception.thrown && !(actions & _UA_FORCE_UNWIND) &&
      _objc_class_for_boxing_foreign_exception)
    exception.box =
        _objc_class_for_boxing_foreign_exception(static_cast<int64_t>(record->exception_class));

  // The second phase must keep to the search's choice, though a cleanup may change the object.
  auto isHandler = [&](const CallSite::Clause &one) {
    if (exception.thrown && actions & _UA_CLEANUP_PHASE)
      return actions & _UA_HANDLER_FRAME &&
             one.selector == handlerFieldsOf(record).handlerSwitchValue;
    return matches(static_cast<const char *>(one.type), exception, convention);
  };
  bool hasCleanup = false;
  CallSite::Clause clause{};
  while (site.nextClause(clause) && !(clause.selector && isHandler(clause)))
    hasCleanup |= !clause.selector;
  if (actions & _UA_SEARCH_PHASE) {
    if (clause.selector && exception.thrown)
      handlerFieldsOf(record).handlerSwitchValue = static_cast<int>(clause.selector);
    return clause.selector ? _URC_HANDLER_FOUND : _URC_CONTINUE_UNWIND;
  }
  if (!clause.selector && !hasCleanup)
    return _URC_CONTINUE_UNWIND;

  void *argument = record;
  if (clause.selector && convention == Convention::Object)
    argument = takeObject(record, exception);
  else if (clause.type && !exception.thrown)
    boxWhenCaught(exception.box, record);
  _Unwind_SetGR(context, __builtin_eh_return_data_regno(0), reinterpret_cast<uintptr_t>(argument));
  _Unwind_SetGR(context, __builtin_eh_return_data_regno(1), clause.selector);
  _Unwind_SetIP(context, site.landingPad());
  return _URC_INSTALL_CONTEXT;
}

// Objective-C++ has type records with a name and no class.
bool matchesName(const TypeRecord *clause, const TypeRecord *type, void **caught) {
  const ThrownObject *thrown = asThrownObject(type);
  if (!thrown || !catchesObject(clause->name, *thrown))
    return false;
  *caught = thrown->object;
  return true;
}

// In Objective-C++ clang leaves a @finally through the unwinder, and not through __cxa_rethrow. The
// handler's end would then free the exception in flight, so this does that function's bookkeeping.
// No other exception is searched for while it has a positive count of handlers.
void markIfRethrown(_Unwind_Exception *record) {
  int &handlerCount = handlerFieldsOf(record).handlerCount;
  if (handlerCount <= 0)
    return;
  handlerCount = -handlerCount;
  ++cxxExceptionGlobals()->uncaughtCount;
}

struct NamedTypeRecord {
  const void *vtable;
  const char *name;
};

} // namespace
} // namespace herald::gnu

using namespace herald;
using namespace herald::gnu;

HERALD_EXPORT constinit const TypeRecordVtable _ZTVN7gnustep7libobjc22__objc_class_type_infoE{
    matchesName};
HERALD_EXPORT constinit const NamedTypeRecord __objc_id_type_info{
    _ZTVN7gnustep7libobjc22__objc_class_type_infoE.destructorsAndQuestions, "@id"};

HERALD_EXPORT _Unwind_Reason_Code __gnu_objc_personality_v0(int, _Unwind_Action actions, uint64_t,
                                                            _Unwind_Exception *record,
                                                            _Unwind_Context *context) {
  return personality(actions, record, context, Convention::Object);
}

HERALD_EXPORT _Unwind_Reason_Code __gnustep_objc_personality_v0(int, _Unwind_Action actions,
                                                                uint64_t, _Unwind_Exception *record,
                                                                _Unwind_Context *context) {
  return personality(actions, record, context, Convention::Record);
}

HERALD_EXPORT _Unwind_Reason_Code __gnustep_objcxx_personality_v0(int version,
                                                                  _Unwind_Action actions,
                                                                  uint64_t exceptionClass,
                                                                  _Unwind_Exception *record,
                                                                  _Unwind_Context *context) {
  if (actions & _UA_SEARCH_PHASE && isNative(record))
    markIfRethrown(record);
  return __gxx_personality_v0(version, actions, exceptionClass, record, context);
}

// A clause always matches by the object's own class, which is the mode that this reports.
int objc_set_apple_compatible_objcxx_exceptions(int) { return 1; }
