// The child of a fork has none of its parent's threads. It can go on using queues, but the work
// that was waiting on the global ones is dropped. Timers and sources are for one process alone.

#include "internal.h"

#include <sys/eventfd.h>

void _dispatch_epoll_poke(dispatch_wlh_t workLoop, uint64_t state, uint32_t flags);

static _Atomic bool hasEventThread;
static bool hasLostEventThread;

// Wakes the thread that watches timers and sources. The parent's would wake, and the child hang.
void _dispatch_event_loop_poke(dispatch_wlh_t workLoop, uint64_t state, uint32_t flags) {
  if (hasLostEventThread)
    DISPATCH_CLIENT_CRASH(0, "the child of a fork cannot use timers or sources if its parent had "
                             "used any; call exec, or fork earlier");
  atomic_store_explicit(&hasEventThread, true, memory_order_relaxed);
  _dispatch_epoll_poke(workLoop, state, flags);
}

static void resetGlobalQueue(dispatch_queue_global_t queue) {
  dispatch_pthread_root_queue_context_t pool = queue->do_ctxt;
  queue->dq_items_head = queue->dq_items_tail = NULL;
  queue->dgq_pending = 0;
  queue->dgq_thread_pool_size = queue->dq_priority & DISPATCH_PRIORITY_FLAG_OVERCOMMIT
                                    ? DISPATCH_WORKQ_MAX_PTHREAD_COUNT
                                    : (int)dispatch_hw_config(active_cpus);
  pool->dpq_thread_mediator.dsema_value = 0;
  sem_init(&pool->dpq_thread_mediator.dsema_sema, 0, 0);
}

// Otherwise each process would take wake-ups that are meant for the other's main queue.
static void separateMainQueue(void) {
  _dispatch_queue_set_bound_thread(&_dispatch_main_q);
  if (!_dispatch_main_q.do_ctxt)
    return;
  int shared = (int)(intptr_t)_dispatch_main_q.do_ctxt - 1;
  int own = eventfd(_dispatch_main_q.dq_items_tail != NULL, EFD_NONBLOCK);
  dup3(own, shared, O_CLOEXEC);
  close(own);
}

static void continueInChild(void) {
  // Locks hold the number of their owner's thread, which libdispatch asks for only once.
  libdispatch_tsd_init();
  separateMainQueue();
  if (!_dispatch_is_multithreaded_inline())
    return;
  hasLostEventThread = hasEventThread;
  _dispatch_workq_atfork_child();
  for (int i = 0; i < DISPATCH_ROOT_QUEUE_COUNT; ++i)
    resetGlobalQueue(&_dispatch_root_queues[i]);
}

__attribute__((constructor)) static void watchForks(void) {
  pthread_atfork(NULL, NULL, continueInChild);
}
