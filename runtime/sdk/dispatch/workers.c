// Gives a global queue more workers when those that it has are blocked. A Mac's kernel does that at
// once. Linux tells nobody, so a monitor thread looks, for as long as work is waiting.
//
// This replaces libdispatch's workqueue.c, which adds one worker a second, wakes every second for
// ever, and stops the program if it cannot open a file.

#include "internal.h"

enum { MostWorkers = DISPATCH_WORKQ_MAX_PTHREAD_COUNT };

// It is there if the program can ask for its thread's class.
__attribute__((weak, visibility("default"))) int pthread_set_qos_class_self_np(qos_class_t, int);

// Each place holds a worker's thread number, or zero.
static _Atomic pid_t workers[DISPATCH_QOS_NBUCKETS][MostWorkers];
static _Thread_local _Atomic pid_t *ownPlace;
static _Thread_local bool isWorker;

static _Atomic bool hasMonitor, isMonitorCalled;
static sem_t monitorCall;

static dispatch_qos_t qosOf(dispatch_queue_global_t queue) {
  return _dispatch_priority_qos(queue->dq_priority) ?: DISPATCH_QOS_DEFAULT;
}

void _dispatch_workq_worker_start(dispatch_queue_global_t queue) {
  isWorker = true;
  if (pthread_set_qos_class_self_np)
    pthread_set_qos_class_self_np(_dispatch_qos_to_qos_class(qosOf(queue)), 0);
}

void _dispatch_workq_worker_register(dispatch_queue_global_t queue) {
  // A worker gives up its place before another may start, so there is always one to find.
  _Atomic pid_t *places = workers[DISPATCH_QOS_BUCKET(qosOf(queue))];
  for (int i = 0;; i = (i + 1) % MostWorkers) {
    pid_t none = 0;
    if (atomic_compare_exchange_strong(ownPlace = &places[i], &none, gettid()))
      return;
  }
}

void _dispatch_workq_worker_unregister(dispatch_queue_global_t queue) { *ownPlace = 0; }

// A thread whose state cannot be read counts as blocked, so that waiting work is never starved.
static bool isRunnable(pid_t thread) {
  char text[128];
  snprintf(text, sizeof text, "/proc/self/task/%d/stat", thread);
  int file = open(text, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return false;
  ssize_t length = read(file, text, sizeof text);
  close(file);
  // The state follows the thread's name, which is in brackets and may hold any character.
  const char *nameEnd = length > 2 ? memrchr(text, ')', (size_t)length - 2) : NULL;
  return nameEnd && nameEnd[2] == 'R';
}

// Returns how many workers the queue lacks, to have one running for each CPU.
static int shortage(int bucket) {
  int lacking = (int)dispatch_hw_config(active_cpus), count = 0;
  for (int i = 0; i < MostWorkers && lacking > 0; ++i) {
    pid_t thread = workers[bucket][i];
    count += thread != 0;
    lacking -= thread && isRunnable(thread);
  }
  return MIN(lacking, MostWorkers - count);
}

static void *monitor(void *unused) {
  _dispatch_sigmask();
  pthread_setname_np(pthread_self(), "dispatch pools");
  const int floor = (int)dispatch_hw_config(active_cpus) - MostWorkers;
  for (;;) {
    sem_wait(&monitorCall);
    // It looks less often while the workers are busy.
    useconds_t delay = 500;
    for (bool isWorkWaiting = true; isWorkWaiting;) {
      usleep(delay);
      delay = MIN(2 * delay, 16000);
      // These come before the look, so work that the look misses calls the monitor again.
      sem_trywait(&monitorCall);
      isMonitorCalled = isWorkWaiting = false;
      for (int bucket = 0; bucket < DISPATCH_QOS_NBUCKETS; ++bucket) {
        dispatch_queue_global_t queue =
            _dispatch_get_root_queue(DISPATCH_QOS_FOR_BUCKET(bucket), false);
        if (!_dispatch_queue_class_probe(queue))
          continue;
        isWorkWaiting = true;
        int lacking = shortage(bucket);
        if (lacking > 0) {
          _dispatch_root_queue_poke(queue, lacking, floor);
          delay = 500;
        }
      }
    }
  }
}

void _dispatch_workq_pool_is_full(void) {
  if (isMonitorCalled || atomic_exchange(&isMonitorCalled, true))
    return;
  sem_post(&monitorCall);
  if (atomic_exchange(&hasMonitor, true))
    return;
  pthread_t thread;
  while (pthread_create(&thread, NULL, monitor, NULL) != 0)
    _dispatch_temporary_resource_shortage();
  pthread_detach(thread);
}

void _dispatch_workq_atfork_child(void) {
  // A worker blocks signals, and a program that it starts would inherit that.
  if (isWorker) {
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
  }
  memset(workers, 0, sizeof workers);
  hasMonitor = isMonitorCalled = false;
  sem_init(&monitorCall, 0, 0);
}

__attribute__((constructor)) static void prepareMonitor(void) { sem_init(&monitorCall, 0, 0); }
