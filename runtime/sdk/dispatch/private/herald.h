// What Herald's files of libdispatch share. libdispatch's own see it too, for the patches' sake.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

struct dispatch_queue_global_s;

// Says why libdispatch is about to stop the program.
void _dispatch_report_crash(const char *message);

// The calling thread is a new worker of the global queue.
void _dispatch_workq_worker_start(struct dispatch_queue_global_s *queue);
// A global queue has work waiting, and as many workers as it may start by itself.
void _dispatch_workq_pool_is_full(void);
// Forgets the workers, in the child of a fork.
void _dispatch_workq_atfork_child(void);

#ifdef __cplusplus
}
#endif
