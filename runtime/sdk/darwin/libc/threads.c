// Darwin's additions to <pthread.h>, and classes of service.

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <unistd.h>

// The kernel cuts a long name short, where glibc's function would refuse it.
int darwin_pthread_setname_np(const char *name) { return prctl(PR_SET_NAME, name) ? errno : 0; }

int pthread_main_np(void) { return gettid() == getpid(); }

int(pthread_threadid_np)(pthread_t thread, uint64_t *number) {
  if (!number)
    return EINVAL;
  // glibc has no function for this, but the kernel makes a thread's clock out of its number.
  clockid_t clock;
  int error = pthread_getcpuclockid(thread ? thread : pthread_self(), &clock);
  if (!error)
    *number = ~(clock >> 3);
  return error;
}

mach_port_t pthread_mach_thread_np(pthread_t thread) {
  uint64_t number = 0;
  pthread_threadid_np(thread, &number);
  return (mach_port_t)number;
}

struct Stack {
  void *low;
  size_t size;
};

// For the main thread glibc reads /proc, and callers ask before each step of a recursion. So each
// thread keeps the answer about itself.
static struct Stack findStack(pthread_t thread) {
  static _Thread_local struct Stack own;
  struct Stack other = {0};
  struct Stack *stack = pthread_equal(thread, pthread_self()) ? &own : &other;
  pthread_attr_t attributes;
  if (!stack->size && pthread_getattr_np(thread, &attributes) == 0) {
    pthread_attr_getstack(&attributes, &stack->low, &stack->size);
    pthread_attr_destroy(&attributes);
  }
  return *stack;
}

void *pthread_get_stackaddr_np(pthread_t thread) {
  struct Stack stack = findStack(thread);
  return (char *)stack.low + stack.size;
}

size_t pthread_get_stacksize_np(pthread_t thread) { return findStack(thread).size; }

int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                       const struct timespec *wait) {
  const long second = 1000000000;
  if (wait->tv_nsec < 0 || wait->tv_nsec >= second)
    return EINVAL;
  struct timespec end;
  clock_gettime(CLOCK_MONOTONIC, &end);
  end.tv_nsec += wait->tv_nsec;
  if (__builtin_add_overflow(end.tv_sec + end.tv_nsec / second, wait->tv_sec, &end.tv_sec))
    return pthread_cond_wait(condition, mutex);
  end.tv_nsec %= second;
  return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &end);
}

void pthread_yield_np(void) { sched_yield(); }

static _Thread_local qos_class_t requestedClass = QOS_CLASS_DEFAULT;

qos_class_t qos_class_self(void) { return requestedClass; }

qos_class_t qos_class_main(void) { return QOS_CLASS_DEFAULT; }

int pthread_set_qos_class_self_np(qos_class_t requested, int relativePriority) {
  if (relativePriority > 0 || relativePriority < QOS_MIN_RELATIVE_PRIORITY)
    return EINVAL;
  switch (requested) {
  case QOS_CLASS_USER_INTERACTIVE:
  case QOS_CLASS_USER_INITIATED:
  case QOS_CLASS_DEFAULT:
  case QOS_CLASS_UTILITY:
  case QOS_CLASS_BACKGROUND:
    requestedClass = requested;
    return 0;
  default:
    return EINVAL;
  }
}
