// GCC's threads, locks and conditions, on POSIX's.
#include "abi/gnu/thread_state.h"
#include "support/messenger.h"

#include <algorithm>
#include <atomic>
#include <objc/thr.h>
#include <pthread.h>

using namespace herald;

int __objc_thread_exit_status = 0;

namespace {

constexpr int kFailure = -1;

struct Mutex : objc_mutex {
  pthread_mutex_t native = PTHREAD_MUTEX_INITIALIZER;
};

struct Condition : objc_condition {
  pthread_cond_t native = PTHREAD_COND_INITIALIZER;
};

struct Start {
  SEL sel;
  id receiver;
  id argument;
};

constinit std::atomic<objc_thread_callback> firstThreadCallback = nullptr;
constinit std::atomic<bool> hasOtherThreads = false;

// Sends the message that a detached thread was started for.
void *runThread(void *context) {
  Start start = *static_cast<Start *>(context);
  free(context);
  if (objc_thread_callback callback = firstThreadCallback;
      !hasOtherThreads.exchange(true) && callback)
    callback();
  send(start.receiver, start.sel, start.argument);
  return &__objc_thread_exit_status;
}

pthread_mutex_t *nativeOf(objc_mutex_t mutex) { return &static_cast<Mutex *>(mutex)->native; }
pthread_cond_t *nativeOf(objc_condition_t condition) {
  return &static_cast<Condition *>(condition)->native;
}

// Says whether this thread holds the mutex. The load is relaxed, as is the store in setDepth(): a
// thread finds its own name there only if it wrote that itself.
bool isOwner(objc_mutex_t mutex) {
  return mutex && __atomic_load_n(&mutex->owner, __ATOMIC_RELAXED) == objc_thread_id();
}

// Records how many times this thread holds the mutex, and returns that.
int setDepth(objc_mutex_t mutex, int depth) {
  __atomic_store_n(&mutex->owner, depth ? objc_thread_id() : nullptr, __ATOMIC_RELAXED);
  mutex->depth = depth;
  return depth;
}

// Takes the mutex with the function, unless this thread holds it, and returns the new depth.
int acquire(objc_mutex_t mutex, int (*lock)(pthread_mutex_t *)) {
  if (!mutex || (!isOwner(mutex) && lock(nativeOf(mutex)) != 0))
    return kFailure;
  return setDepth(mutex, mutex->depth + 1);
}

} // namespace

int __objc_init_thread_system() { return 0; }

// A program that announces a thread of its own gets no callback for a later one.
void objc_thread_add() { hasOtherThreads = true; }

// The runtime keeps no count of threads.
void objc_thread_remove() {}

objc_thread_callback objc_set_thread_callback(objc_thread_callback callback) {
  return firstThreadCallback.exchange(callback);
}

objc_thread_t objc_thread_detach(SEL sel, id receiver, id argument) {
  pthread_t thread{};
  FreeUnlessKept start{create<Start>(sel, receiver, argument)};
  if (pthread_create(&thread, nullptr, runThread, start.block) != 0)
    return nullptr;
  start.keep();
  pthread_detach(thread);
  return reinterpret_cast<objc_thread_t>(thread);
}

objc_thread_t objc_thread_id() { return reinterpret_cast<objc_thread_t>(pthread_self()); }

void objc_thread_yield() { sched_yield(); }

int objc_thread_exit() { pthread_exit(&__objc_thread_exit_status); }

int objc_thread_get_priority() {
  int policy = 0;
  sched_param parameters{};
  return pthread_getschedparam(pthread_self(), &policy, &parameters) ? kFailure
                                                                     : parameters.sched_priority;
}

int objc_thread_set_priority(int priority) {
  int policy = 0;
  sched_param parameters{};
  if (pthread_getschedparam(pthread_self(), &policy, &parameters) != 0)
    return kFailure;
  priority = std::clamp(priority, sched_get_priority_min(policy), sched_get_priority_max(policy));
  return pthread_setschedprio(pthread_self(), priority) ? kFailure : 0;
}

void *objc_thread_get_data() { return gnu::threadState().userData; }

int objc_thread_set_data(void *data) {
  gnu::threadState().userData = data;
  return 0;
}

objc_mutex_t objc_mutex_allocate() { return create<Mutex>(); }

int objc_mutex_lock(objc_mutex_t mutex) { return acquire(mutex, pthread_mutex_lock); }

int objc_mutex_trylock(objc_mutex_t mutex) { return acquire(mutex, pthread_mutex_trylock); }

int objc_mutex_unlock(objc_mutex_t mutex) {
  if (!isOwner(mutex))
    return kFailure;
  int depth = setDepth(mutex, mutex->depth - 1);
  if (depth == 0)
    pthread_mutex_unlock(nativeOf(mutex));
  return depth;
}

int objc_mutex_deallocate(objc_mutex_t mutex) {
  int depth = objc_mutex_lock(mutex);
  if (depth != kFailure) {
    pthread_mutex_unlock(nativeOf(mutex));
    destroy(static_cast<Mutex *>(mutex));
  }
  return depth;
}

objc_condition_t objc_condition_allocate() { return create<Condition>(); }

int objc_condition_deallocate(objc_condition_t condition) {
  if (objc_condition_broadcast(condition) != 0)
    return kFailure;
  pthread_cond_destroy(nativeOf(condition));
  destroy(static_cast<Condition *>(condition));
  return 0;
}

int objc_condition_wait(objc_condition_t condition, objc_mutex_t mutex) {
  if (!condition || !isOwner(mutex) || mutex->depth != 1)
    return kFailure;
  setDepth(mutex, 0);
  pthread_cond_wait(nativeOf(condition), nativeOf(mutex));
  setDepth(mutex, 1);
  return 0;
}

int objc_condition_signal(objc_condition_t condition) {
  return condition ? pthread_cond_signal(nativeOf(condition)) : kFailure;
}

int objc_condition_broadcast(objc_condition_t condition) {
  return condition ? pthread_cond_broadcast(nativeOf(condition)) : kFailure;
}
