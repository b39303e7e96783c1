#include "exceptions/personality.h"

#include "exceptions/added_handlers.h"
#include "support/thread_state.h"

using namespace herald;

_Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions,
                                          uint64_t exceptionClass, _Unwind_Exception *exception,
                                          _Unwind_Context *context) {
  if (UNLIKELY(peekAtThread().addedHandlers) && (actions & _UA_CLEANUP_PHASE))
    runAddedHandlers(context);
  return __gxx_personality_v0(version, actions, exceptionClass, exception, context);
}
