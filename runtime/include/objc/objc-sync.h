/* The locks behind @synchronized. Every object has one, and it is recursive. */
#ifndef HERALD_OBJC_SYNC_H
#define HERALD_OBJC_SYNC_H

#include <objc/objc.h>

enum {
  OBJC_SYNC_SUCCESS = 0,
  OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1,
  /* GCC's header names these two. They are never returned. */
  OBJC_SYNC_TIMED_OUT = -2,
  OBJC_SYNC_NOT_INITIALIZED = -3
};

OBJC_HEADER_BEGIN

/* Takes the object's lock, waiting if need be, and returns OBJC_SYNC_SUCCESS. nil locks nothing. */
OBJC_EXPORT int objc_sync_enter(id object);

/* Undoes one objc_sync_enter. Returns OBJC_SYNC_NOT_OWNING_THREAD_ERROR if this thread does not
 * hold the lock. nil succeeds. */
OBJC_EXPORT int objc_sync_exit(id object);

OBJC_HEADER_END

#endif
