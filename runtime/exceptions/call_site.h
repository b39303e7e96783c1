// What a function's exception table says about the call that is being unwound.
#pragma once

#include <cstdint>
#include <unwind.h>

namespace herald {

class CallSite {
public:
  explicit CallSite(_Unwind_Context *context);

  // Returns 0 if nothing is to be done in this frame.
  uintptr_t landingPad() const { return landingPad_; }

  struct Clause {
    // The landing pad is told this. 0 is a cleanup, which has no type.
    intptr_t selector;
    // Null catches everything.
    const void *type;
  };
  // Gives the clauses in order, and then false.
  bool nextClause(Clause &clause);
  // Says whether any clause that has yet to be given is a handler.
  bool canCatch() const;

private:
  bool isOnlyCleanup_ = false;
  uint8_t typeEncoding_ = 0;
  uintptr_t landingPad_ = 0;
  const uint8_t *action_ = nullptr;
  const uint8_t *typesEnd_ = nullptr;
};

// Returns the address of the personality of the frame's function, or 0 if it has none.
uintptr_t personalityOf(_Unwind_Context *context);

} // namespace herald
