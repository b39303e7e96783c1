// ThreadState: all that the runtime keeps for one thread.
//
// It lies on the heap, and the thread's own storage holds only a pointer. That storage is static,
// which makes it quick to reach, and a process has very little of it left for a library that is
// opened late.
//
// Lifetime: from the thread's first need of it until its pthread keys are destroyed. If a later
//           key's destructor uses the runtime, it is made and destroyed again.
#pragma once

#include "support/compiler.h"

#include <cstddef>
#include <cstdint>

struct objc_object;

namespace herald {

// The stack of autoreleased objects, which objects/pools.cpp manages.
struct PoolStack {
  objc_object **top;
  // An addition that finds the top here takes the slow path. It is the end, or else null.
  objc_object **limit;
  // A function has returned this object. The thread owns it, and it is not yet in the stack.
  objc_object *returned;
  // The function returned it to this address.
  const uint8_t *returnAddress;
  // The last claim that was checked in full had this usualCallee().
  uintptr_t provenCallee;
  objc_object **base;
  objc_object **end;
  // This tells the thread's pool tokens from those of other threads.
  uintptr_t tag;
  size_t reportedDepth;
};

namespace gnu {
struct ThreadState;
}
struct AddedHandlers;
class Dialect;
struct ForeignCatch;
struct ClassQuestion;
struct LoadQueue;

struct ThreadState {
  PoolStack pools;
  // This runs as the thread ends, before the state is freed.
  void (*willEnd)();

  // The thread is inside this many exception handlers.
  size_t catchDepth;
  ForeignCatch *foreignCatches;
  // This dialect has chosen a box for some foreign exception of the thread, unless it is null.
  const Dialect *boxingDialect;
  // This is a malloc block, or null.
  AddedHandlers *addedHandlers;
  uintptr_t lastHandlerToken;

  const ClassQuestion *classQuestions;
  LoadQueue *loadQueue;

  // This is a malloc block, or null until a GNU dialect needs one.
  gnu::ThreadState *gnu;
};

// Threads that have no state of their own share this one, which stays all zeros.
extern constinit ThreadState emptyThreadState;
extern constinit thread_local ThreadState *threadStatePointer;

// Returns the thread's state for reading, without making one. It is safe in a signal handler.
inline const ThreadState &peekAtThread() { return *threadStatePointer; }

ThreadState &startThreadState();

// Returns the thread's state, which it makes if there is none.
inline ThreadState &thisThread() {
  ThreadState *state = threadStatePointer;
  return LIKELY(state != &emptyThreadState) ? *state : startThreadState();
}

} // namespace herald
