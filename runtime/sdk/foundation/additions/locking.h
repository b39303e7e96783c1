// A lock for the state of an object whose users may themselves synchronize on it.

#include <pthread.h>

static inline void unlockAtEndOfScope(pthread_mutex_t **mutex) { pthread_mutex_unlock(*mutex); }

// Holds the mutex until the end of the scope. A mutex of zeros is ready for use.
#define HOLD(mutex)                                                                                \
  __attribute__((cleanup(unlockAtEndOfScope), unused)) pthread_mutex_t *held =                     \
      (pthread_mutex_lock(&(mutex)), &(mutex))
