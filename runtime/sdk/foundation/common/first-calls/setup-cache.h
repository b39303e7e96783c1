// Base's setupCache marks itself as done before it is, and a second thread then calls a null
// pointer. This makes that thread wait.
#include <pthread.h>

static inline void setupCache(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, base_setupCache);
}
