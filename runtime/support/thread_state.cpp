#include "support/thread_state.h"

#include "support/errno_keeper.h"
#include "support/heap.h"
#include "support/report.h"

#include <pthread.h>

namespace herald {

constinit ThreadState emptyThreadState{};
constinit thread_local ThreadState *threadStatePointer = &emptyThreadState;

static void endThreadState(void *) {
  ThreadState *state = threadStatePointer;
  if (state->willEnd)
    state->willEnd();
  threadStatePointer = &emptyThreadState;
  free(state->addedHandlers);
  free(state->gnu);
  destroy(state);
}

ThreadState &startThreadState() {
  static constinit pthread_once_t once = PTHREAD_ONCE_INIT;
  static constinit pthread_key_t key;
  ErrnoKeeper keeper;
  pthread_once(&once, [] {
    if (pthread_key_create(&key, endThreadState) != 0)
      fatal("cannot keep state for threads: the program has used up every pthread key.");
  });
  threadStatePointer = create<ThreadState>();
  if (pthread_setspecific(key, threadStatePointer) != 0)
    reportOutOfMemory(sizeof(void *));
  return *threadStatePointer;
}

} // namespace herald
