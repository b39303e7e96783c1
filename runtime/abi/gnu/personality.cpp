#include "abi/gnu/personality.h"

#include "exceptions/call_site.h"

#include <objc/runtime.h>

namespace herald::gnu {

bool catchesObject(const char *clause, const ThrownObject &thrown) {
  if (isForId(clause))
    return true;
  Class cls = objc_getClass(clause);
  return cls && catches(cls, thrown);
}

_Unwind_Reason_Code unwindFrame(_Unwind_Action actions, _Unwind_Exception *record,
                                _Unwind_Context *context, const CatchRules &rules) {
  CallSite site(context);
  if (!site.landingPad())
    return _URC_CONTINUE_UNWIND;
  InFlight exception{record, thrownObjectIn(record), (actions & _UA_FORCE_UNWIND) != 0};

  // The second phase must keep to the search's choice, though a cleanup may change the object.
  auto isHandler = [&](const CallSite::Clause &one) {
    if (exception.thrown && actions & _UA_CLEANUP_PHASE)
      return actions & _UA_HANDLER_FRAME &&
             one.selector == handlerFieldsOf(record).handlerSwitchValue;
    return rules.matches(static_cast<const char *>(one.type), exception);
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

  void *argument = clause.selector
                       ? rules.argumentFor(static_cast<const char *>(clause.type), exception)
                       : record;
  _Unwind_SetGR(context, __builtin_eh_return_data_regno(0), reinterpret_cast<uintptr_t>(argument));
  _Unwind_SetGR(context, __builtin_eh_return_data_regno(1), clause.selector);
  _Unwind_SetIP(context, site.landingPad());
  return _URC_INSTALL_CONTEXT;
}

} // namespace herald::gnu
