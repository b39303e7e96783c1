// The part of a thread's state that only the GNU dialects need.
#pragma once

#include "support/heap.h"
#include "support/thread_state.h"

#include <objc/slot.h>

namespace herald::gnu {

struct PendingBox;

struct ThreadState {
  // objc_autorelease is sending -autorelease to this object.
  id beingSentAutorelease;
  // A lookup returns this when it has no lasting slot. Its caller reads the slot at once.
  objc_slot slot;
  PendingBox *boxes;
  // This is the value of objc_thread_set_data.
  void *userData;
};

// Returns this part of the thread's state, which it makes if there is none.
inline ThreadState &threadState() {
  ThreadState *&state = thisThread().gnu;
  if (UNLIKELY(!state))
    state = create<ThreadState>();
  return *state;
}

} // namespace herald::gnu
