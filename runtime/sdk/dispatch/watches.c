// Sources for changes to a file and for the end of a process, which libdispatch has only with
// kqueue. Each is really a source of merged data. A watch on inotify or on a pidfd gives it that.

#include "internal.h"

#include <objc/objc-arc.h>
#include <sys/inotify.h>
#include <sys/syscall.h>

dispatch_source_t _dispatch_source_create_plain(dispatch_source_type_t type, uintptr_t handle,
                                                uintptr_t mask, dispatch_queue_t queue);

// Only their addresses are used.
const dispatch_source_type_s _dispatch_source_type_vnode, _dispatch_source_type_proc;

typedef struct Watch {
  struct Watch *next;
  id source; // Weak. The watch is removed some time after its source has gone.
  // For a process, this waits for its end.
  dispatch_source_t reader;
  // For a file, inotify's number for it, and its status at the last event.
  int number;
  struct stat status;
} Watch;

// All the rest is used on this queue.
static dispatch_queue_t watchQueue;
static Watch *watches;
// A user may have only so many of these, so all files share one.
static int notifier = -1;

// Returns the source with a reference, unless it has gone or been cancelled.
static dispatch_source_t liveSource(Watch *watch) {
  dispatch_source_t source = (dispatch_source_t)objc_loadWeakRetained(&watch->source);
  if (source && dispatch_source_testcancel(source)) {
    dispatch_release(source);
    return NULL;
  }
  return source;
}

static void deliver(dispatch_source_t source, uintptr_t events) {
  if ((events &= dispatch_source_get_mask(source)))
    dispatch_source_merge_data(source, events);
}

static void destroy(Watch *watch) {
  // inotify gives two watches of one file the same number.
  bool isShared = false;
  for (Watch *other = watches; other; other = other->next)
    isShared |= other->number == watch->number;
  if (watch->reader) {
    dispatch_source_cancel(watch->reader);
    dispatch_release(watch->reader);
  } else if (!isShared) {
    inotify_rm_watch(notifier, watch->number);
  }
  objc_destroyWeak(&watch->source);
  free(watch);
}

static void removeDeadWatches(void) {
  for (Watch **link = &watches, *watch; (watch = *link);) {
    dispatch_source_t source = liveSource(watch);
    if (source) {
      dispatch_release(source);
      link = &watch->next;
    } else {
      *link = watch->next;
      destroy(watch);
    }
  }
}

// inotify reports an open file's deletion, and a new link to it, only as a change of attributes.
static uintptr_t translate(const struct inotify_event *event, Watch *watch, int file) {
  // An event with a name is about something in a folder.
  if (event->len > 0)
    return event->mask & (IN_CREATE | IN_DELETE | IN_MOVE) ? DISPATCH_VNODE_WRITE : 0;
  struct stat *status = &watch->status, old = *status;
  if (event->mask & IN_UNMOUNT || fstat(file, status) != 0)
    return DISPATCH_VNODE_REVOKE;
  uintptr_t events = 0;
  if (event->mask & (IN_MODIFY | IN_Q_OVERFLOW))
    events |= DISPATCH_VNODE_WRITE;
  if (status->st_size > old.st_size)
    events |= DISPATCH_VNODE_EXTEND;
  if (event->mask & IN_MOVE_SELF)
    events |= DISPATCH_VNODE_RENAME;
  if (status->st_nlink != old.st_nlink)
    events |= DISPATCH_VNODE_LINK;
  else if (event->mask & IN_ATTRIB)
    events |= DISPATCH_VNODE_ATTRIB;
  if (S_ISDIR(old.st_mode) ? status->st_nlink == 0 : status->st_nlink < old.st_nlink)
    events |= DISPATCH_VNODE_DELETE;
  return events;
}

static void readFileEvents(void *unused) {
  _Alignas(struct inotify_event) char buffer[4096];
  ssize_t length = read(notifier, buffer, sizeof buffer);
  const struct inotify_event *event;
  for (char *next = buffer; next < buffer + length; next += sizeof *event + event->len) {
    event = (const struct inotify_event *)next;
    for (Watch *watch = watches; watch; watch = watch->next) {
      bool isConcerned = watch->number == event->wd || event->mask & IN_Q_OVERFLOW;
      dispatch_source_t source = isConcerned && !watch->reader ? liveSource(watch) : NULL;
      if (source) {
        deliver(source, translate(event, watch, (int)dispatch_source_get_handle(source)));
        dispatch_release(source);
      }
    }
  }
  removeDeadWatches();
}

static bool watchFile(Watch *watch, int file) {
  if (notifier < 0) {
    if ((notifier = inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) < 0)
      return false;
    static dispatch_source_t reader;
    reader = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, (uintptr_t)notifier, 0, watchQueue);
    dispatch_source_set_event_handler_f(reader, readFileEvents);
    dispatch_activate(reader);
  }
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  uint32_t wanted = IN_MODIFY | IN_ATTRIB | IN_MOVE_SELF | IN_CREATE | IN_DELETE | IN_MOVE;
  return fstat(file, &watch->status) == 0 &&
         (watch->number = inotify_add_watch(notifier, path, wanted)) >= 0;
}

static bool watchProcess(Watch *watch, pid_t process, dispatch_source_t source) {
  int descriptor = (int)syscall(SYS_pidfd_open, process, 0);
  if (descriptor < 0) {
    // As on a Mac, a process that has already gone counts as ending now.
    deliver(source, errno == ESRCH ? DISPATCH_PROC_EXIT : 0);
    return errno == ESRCH;
  }
  watch->reader =
      dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, (uintptr_t)descriptor, 0, watchQueue);
  dispatch_source_set_event_handler(watch->reader, ^{
    dispatch_source_cancel(watch->reader);
    dispatch_source_t live = liveSource(watch);
    if (live) {
      deliver(live, DISPATCH_PROC_EXIT);
      dispatch_release(live);
    }
  });
  dispatch_source_set_cancel_handler(watch->reader, ^{
    close(descriptor);
  });
  dispatch_activate(watch->reader);
  return true;
}

dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t handle,
                                         uintptr_t mask, dispatch_queue_t queue) {
  bool isForFile = type == DISPATCH_SOURCE_TYPE_VNODE;
  if (!isForFile && type != DISPATCH_SOURCE_TYPE_PROC)
    return _dispatch_source_create_plain(type, handle, mask, queue);

  static dispatch_once_t once;
  dispatch_once(&once, ^{
    watchQueue = dispatch_queue_create("watches", DISPATCH_QUEUE_SERIAL);
  });
  dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_DATA_OR, 0, 0, queue);
  source->ds_refs->du_ident = (uint32_t)handle;
  source->ds_refs->du_fflags = (uint32_t)mask;
  __block bool isWatched;
  dispatch_sync(watchQueue, ^{
    removeDeadWatches();
    Watch *watch = _dispatch_calloc(1, sizeof(Watch));
    isWatched =
        isForFile ? watchFile(watch, (int)handle) : watchProcess(watch, (pid_t)handle, source);
    objc_initWeak(&watch->source, isWatched ? (id)source : nil);
    watch->next = watches;
    watches = watch;
  });
  if (isWatched)
    return source;
  // A source must have been activated before its last release.
  dispatch_activate(source);
  dispatch_release(source);
  return DISPATCH_BAD_INPUT;
}
