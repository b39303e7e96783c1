// GNUstep's personalities, whose handlers are given the unwinder's record for objc_begin_catch.
#include "abi/gnustep/boxes.h"
#include "exceptions/personality.h"

#include <objc/hooks.h>
#include <objc/runtime.h>

namespace herald::gnustep {
namespace {

// As on libobjc2, a clause for a class that does not exist catches every object.
bool matches(const char *clause, const gnu::InFlight &exception) {
  if (!clause)
    return true;
  if (!exception.thrown)
    return catchesBox(clause, exception);
  if (gnu::isForId(clause))
    return true;
  Class cls = objc_getClass(clause);
  return !cls || catches(cls, *exception.thrown);
}

void *argumentFor(const char *clause, const gnu::InFlight &exception) {
  if (clause && !exception.thrown)
    boxWhenCaught(boxClassFor(exception), exception.record);
  return exception.record;
}

// Matches a clause of Objective-C++, whose type record has a name and no class.
bool matchesName(const TypeRecord *clause, const TypeRecord *type, void **caught) {
  const ThrownObject *thrown = asThrownObject(type);
  if (!thrown || !gnu::catchesObject(clause->name, *thrown))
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
} // namespace herald::gnustep

using namespace herald;
using namespace herald::gnustep;

HERALD_EXPORT constinit const TypeRecordVtable _ZTVN7gnustep7libobjc22__objc_class_type_infoE{
    matchesName};
HERALD_EXPORT constinit const NamedTypeRecord __objc_id_type_info{
    _ZTVN7gnustep7libobjc22__objc_class_type_infoE.destructorsAndQuestions, "@id"};

HERALD_EXPORT _Unwind_Reason_Code __gnustep_objc_personality_v0(int, _Unwind_Action actions,
                                                                uint64_t, _Unwind_Exception *record,
                                                                _Unwind_Context *context) {
  return gnu::unwindFrame(actions, record, context, {matches, argumentFor});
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
