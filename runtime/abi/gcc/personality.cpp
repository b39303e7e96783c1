// GCC's personality, whose handlers are given the object. The exception is over by then.
//
// Code of this ABI may also have been linked with libobjc2, whose Foundation boxes exceptions.
#include "abi/gcc/dialect.h"
#include "abi/gnustep/boxes.h"

#include <cxxabi.h>

namespace herald::gcc {
namespace {

bool matches(const char *clause, const gnu::InFlight &exception) {
  if (!exception.thrown)
    return clause ? gnustep::catchesBox(clause, exception)
                  : gnustep::boxClassFor(exception) != nullptr;
  if (clause)
    return gnu::catchesObject(clause, *exception.thrown);
  // Only GCC's library asks the program's matcher about @catch (id).
  return &processDialect() != &dialect() || catches(nullptr, *exception.thrown);
}

void *takeObject(const char *, const gnu::InFlight &exception) {
  if (!exception.thrown)
    return gnustep::makeBox(gnustep::boxClassFor(exception), exception.record);
  id object = exception.thrown->object;
  abi::__cxa_begin_catch(exception.record);
  abi::__cxa_end_catch();
  return object;
}

} // namespace
} // namespace herald::gcc

using namespace herald;

HERALD_EXPORT _Unwind_Reason_Code __gnu_objc_personality_v0(int, _Unwind_Action actions, uint64_t,
                                                            _Unwind_Exception *record,
                                                            _Unwind_Context *context) {
  return gnu::unwindFrame(actions, record, context, {gcc::matches, gcc::takeObject});
}
