/* Adds Darwin's functions for threads to glibc's. */
#pragma clang system_header
#include_next <pthread.h>

#if defined(__USE_MISC) && !defined(HERALD_PTHREAD_H)
#define HERALD_PTHREAD_H

#include <pthread/qos.h>

/* clang-format off */
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER                                                        \
  {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_RECURSIVE_NP)}}
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER                                                       \
  {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_ERRORCHECK_NP)}}
/* clang-format on */

typedef unsigned int mach_port_t;

__BEGIN_DECLS

/* Names the calling thread. Linux keeps the first 15 bytes. */
__HERALD_OVERLOAD int pthread_setname_np(const char *__name) __asm__("darwin_pthread_setname_np");
#ifndef __USE_GNU
int pthread_setname_np(pthread_t __target, const char *__name) __THROW;
int pthread_getname_np(pthread_t __target, char *__name, size_t __size) __THROW;
#endif

/* Whether the calling thread is the first of its process. */
int pthread_main_np(void);

/* Gives the kernel's number for a thread, or for the caller if the thread is NULL. The macro lets
   NULL through, since pthread_t is a pointer on a Mac and an integer here. */
int pthread_threadid_np(pthread_t __target, __uint64_t *__number);
#define pthread_threadid_np(target, ...) pthread_threadid_np((pthread_t)(target), __VA_ARGS__)
/* The same number, which stands for the thread's port. */
mach_port_t pthread_mach_thread_np(pthread_t __target);

/* The high end of a thread's stack, and how far down from there it may grow. */
void *pthread_get_stackaddr_np(pthread_t __target);
size_t pthread_get_stacksize_np(pthread_t __target);

/* Like pthread_cond_timedwait, but takes the length of the wait. */
int pthread_cond_timedwait_relative_np(pthread_cond_t *__condition, pthread_mutex_t *__mutex,
                                       const struct timespec *__wait);
void pthread_yield_np(void);

__END_DECLS

#endif
