#include "tools/base/threads.h"

#include "tools/base/private_heap.h"
#include "tools/base/rebinding.h"

#include <cerrno>
#include <cstring>
#include <pthread.h>
#include <vector>

namespace herald::tools {
namespace {

struct Watcher {
  void (*didStart)();
  void (*willEnd)();
};

// This is complete before the first thread is watched.
std::vector<Watcher> watchers;
constinit pthread_key_t endKey = 0;

// This lies in the program's heap, so that the search for leaks sees the argument.
struct Launch {
  void *(*routine)(void *);
  void *argument;
};

void *runThread(void *context) {
  Launch launch = *static_cast<Launch *>(context);
  explicit_bzero(context, sizeof launch);
  __real_free(context);
  pthread_setspecific(endKey, &endKey);
  for (const Watcher &watcher : watchers)
    if (watcher.didStart)
      watcher.didStart();
  return launch.routine(launch.argument);
}

void endThread(void *) {
  for (const Watcher &watcher : watchers)
    watcher.willEnd();
}

int createThread(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                 void *argument) noexcept {
  auto *launch = static_cast<Launch *>(__real_malloc(sizeof(Launch)));
  if (!launch)
    return EAGAIN;
  *launch = {routine, argument};
  int error = pthread_create(thread, attributes, runThread, launch);
  if (error)
    __real_free(launch);
  return error;
}

} // namespace

void watchThreads(void (*didStart)(), void (*willEnd)()) {
  if (watchers.empty()) {
    pthread_key_create(&endKey, endThread);
    rebind("pthread_create", pthread_create, createThread);
  }
  watchers.push_back({didStart, willEnd});
}

} // namespace herald::tools
