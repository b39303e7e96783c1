// Darwin's functions for threads work, with Darwin's signatures.
// RUN: %build_with_foundation && %run %t | %check

#include <assert.h>
#include <errno.h>
#include <mach/mach.h>
#include <pthread/pthread.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

static pthread_t mainThread;

static void checkSelf(void) {
  uint64_t number;
  assert(pthread_threadid_np(NULL, &number) == 0 && number == syscall(SYS_gettid));
  assert(pthread_mach_thread_np(pthread_self()) == mach_thread_self());
  char *top = pthread_get_stackaddr_np(pthread_self()), *here = __builtin_frame_address(0);
  assert(here < top && here > top - pthread_get_stacksize_np(pthread_self()));
  printf("main: %d\n", pthread_main_np());
}

static void *work(void *unused) {
  checkSelf();
  assert(pthread_mach_thread_np(mainThread) == getpid());
  char name[32];
  assert(pthread_setname_np("org.example.a-long-name") == 0);
  pthread_getname_np(pthread_self(), name, sizeof name);
  puts(name);
  assert(pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 1) == EINVAL);
  assert(pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0) == 0);
  assert(qos_class_self() == QOS_CLASS_UTILITY);
  return NULL;
}

int main(void) {
  checkSelf(); // CHECK: main: 1
  pthread_t thread;
  mainThread = pthread_self();
  pthread_create(&thread, NULL, work, NULL);
  pthread_join(thread, NULL);
  // CHECK: main: 0
  // CHECK: org.example.a-l
  assert(qos_class_self() == qos_class_main());

  pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER;
  pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
  pthread_mutex_lock(&mutex);
  uint64_t start = mach_absolute_time();
  while (pthread_cond_timedwait_relative_np(&condition, &mutex, &(struct timespec){0, 5000000}) !=
         ETIMEDOUT) {
  }
  assert(mach_absolute_time() - start >= 5 * NSEC_PER_MSEC);
  assert(pthread_mutex_trylock(&mutex) == 0);
}
