/* Darwin's notifications, as far as a reader of <asl.h>'s log needs them. Nothing can be posted. */
#ifndef HERALD_NOTIFY_H
#define HERALD_NOTIFY_H
#pragma clang system_header

#include <asl.h>
#include <notify_keys.h>

#define NOTIFY_STATUS_OK 0
#define NOTIFY_STATUS_INVALID_NAME 1
#define NOTIFY_STATUS_INVALID_TOKEN 2
#define NOTIFY_TOKEN_INVALID (-1)

#if defined(__BLOCKS__) && __has_include(<dispatch/dispatch.h>)
#include <dispatch/dispatch.h>

typedef void (^notify_handler_t)(int token);

/* The name must be one from <notify_keys.h>. This is inline because libdispatch is built after the
   library of these headers. */
static __inline__ uint32_t notify_register_dispatch(const char *name, int *token,
                                                    dispatch_queue_t queue,
                                                    notify_handler_t handler) {
  if (__builtin_strcmp(name, kNotifyASLDBUpdate) != 0)
    return NOTIFY_STATUS_INVALID_NAME;
  *token = _asl_observe(^(int ownToken) {
    dispatch_async(queue, ^{
      handler(ownToken);
    });
  });
  return NOTIFY_STATUS_OK;
}
#endif

static __inline__ uint32_t notify_cancel(int token) {
  return _asl_cancel_observer(token) == 0 ? NOTIFY_STATUS_OK : NOTIFY_STATUS_INVALID_TOKEN;
}

#endif
