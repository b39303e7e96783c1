// What the personalities of the GNU ABIs share. Their catch clauses name a class by a string, and a
// null clause catches everything.
#pragma once

#include "exceptions/exception.h"
#include "support/name.h"

namespace herald::gnu {

// An exception on its way to a handler.
struct InFlight {
  _Unwind_Exception *record;
  // This is null for another language's exception.
  const ThrownObject *thrown;
  // The thread is exiting, or has been cancelled.
  bool isForced;
};

// What differs between the personalities.
struct CatchRules {
  bool (*matches)(const char *clause, const InFlight &exception);
  // Returns what the landing pad of the chosen clause is to be given.
  void *(*argumentFor)(const char *clause, const InFlight &exception);
};

// Does a personality's work for one frame, in either phase.
_Unwind_Reason_Code unwindFrame(_Unwind_Action actions, _Unwind_Exception *record,
                                _Unwind_Context *context, const CatchRules &rules);

inline bool isForId(const char *clause) { return isSameText(clause, "@id"); }

// Says whether a clause that is not null catches the object. One for a missing class does not.
bool catchesObject(const char *clause, const ThrownObject &thrown);

} // namespace herald::gnu
