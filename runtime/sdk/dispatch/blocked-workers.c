// A global queue has a worker for each CPU. When one blocks, a Mac's kernel adds another at once.
// Linux tells nobody, so libdispatch has a monitor that looks, but only once a second. This runs
// the monitor as soon as work has to wait, and then less and less often.

#include "internal.h"

static const uint64_t firstDelay = NSEC_PER_MSEC;

static dispatch_source_t timer;
// This is set from when work is found waiting until the monitor's next look.
static _Atomic bool isUrgent;

static void lookAfter(uint64_t delay) {
  dispatch_source_set_timer(timer, dispatch_time(DISPATCH_TIME_NOW, (int64_t)delay),
                            DISPATCH_TIME_FOREVER, 0);
}

static void look(void *context) {
  static uint64_t delay;
  delay = atomic_exchange(&isUrgent, false) ? 2 * firstDelay : 2 * delay;
  if (delay < NSEC_PER_SEC)
    lookAfter(delay);
  // That may have overwritten another thread's earlier time.
  if (atomic_load(&isUrgent))
    lookAfter(firstDelay);
  _dispatch_workq_monitor_pools(NULL);
}

static void makeTimer(void *context) {
  timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, _dispatch_mgr_q._as_dq);
  dispatch_source_set_event_handler_f(timer, look);
  dispatch_activate(timer);
}

void _dispatch_workq_pool_is_full(dispatch_queue_global_t queue, int floor) {
  // Only the monitor's own requests have a floor.
  bool isMonitored = dx_type(queue) == DISPATCH_QUEUE_GLOBAL_ROOT_TYPE &&
                     !(queue->dq_priority & DISPATCH_PRIORITY_FLAG_OVERCOMMIT);
  if (!isMonitored || floor != 0 || atomic_load(&isUrgent) || atomic_exchange(&isUrgent, true))
    return;
  static dispatch_once_t once;
  dispatch_once_f(&once, NULL, makeTimer);
  lookAfter(firstDelay);
}
