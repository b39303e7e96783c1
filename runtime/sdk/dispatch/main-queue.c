// Runs the main queue's work on the main thread, for NSRunLoop and for dispatch_main.

#include "internal.h"

#include <poll.h>
#include <sys/eventfd.h>

// Runs what is waiting, once the descriptor from _dispatch_get_main_queue_handle_4CF is readable.
DISPATCH_EXPORT void _dispatch_run_main_queue(void);

// Whether a run loop inside a work item has taken a wake-up that it could not act on.
static bool wakeUpIsOwed;

void _dispatch_run_main_queue(void) {
  static bool isRunning;
  int descriptor = _dispatch_get_main_queue_handle_4CF();
  eventfd_t count;
  eventfd_read(descriptor, &count);
  // The queue is serial, so a run loop inside one of its items must leave the next ones waiting.
  if (isRunning) {
    wakeUpIsOwed = true;
    return;
  }
  isRunning = true;
  void *pool = objc_autoreleasePoolPush();
  _dispatch_main_queue_callback_4CF(NULL);
  objc_autoreleasePoolPop(pool);
  isRunning = false;
  if (wakeUpIsOwed)
    eventfd_write(descriptor, 1);
  wakeUpIsOwed = false;
}

// libdispatch's own ends the main thread. glibc does that by unwinding it, which destroys the C++
// objects in main(), and Foundation then takes the whole program to be ending.
void dispatch_main(void) {
  if (gettid() != getpid())
    DISPATCH_CLIENT_CRASH(0, "dispatch_main() must be called on the main thread");
  struct pollfd work = {.fd = _dispatch_get_main_queue_handle_4CF(), .events = POLLIN};
  for (;;) {
    _dispatch_run_main_queue();
    poll(&work, 1, -1);
  }
}

// libdispatch takes the thread that loads it for the main one, and any thread may load a plugin.
__attribute__((constructor)) static void start(void) {
  libdispatch_init();
  if (gettid() == getpid())
    return;
  _dispatch_queue_set_current(NULL);
  _dispatch_main_q.dq_state &= ~DISPATCH_QUEUE_DRAIN_OWNER_MASK;
  _dispatch_main_q.dq_state |= _dispatch_lock_value_from_tid((dispatch_tid)getpid());
}
