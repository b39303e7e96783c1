/* GCC's threads, locks and conditions: a thin layer over POSIX threads, which new code should use.
 *
 * A function that returns int gives -1 on failure, and for a null lock or condition. */
#ifndef HERALD_THR_H
#define HERALD_THR_H

#include <objc/objc.h>

OBJC_HEADER_BEGIN

/* ---- Threads ---- */

typedef void *objc_thread_t;

#define OBJC_THREAD_LOW_PRIORITY 0
#define OBJC_THREAD_BACKGROUND_PRIORITY 1
#define OBJC_THREAD_INTERACTIVE_PRIORITY 2

/* Starts a detached thread that sends sel, with one argument, to receiver. Null on failure. */
OBJC_EXPORT objc_thread_t objc_thread_detach(SEL sel, id receiver, id argument);

/* The calling thread. */
OBJC_EXPORT objc_thread_t objc_thread_id(void);

/* Lets other threads run. */
OBJC_EXPORT void objc_thread_yield(void);

/* Ends the calling thread, whose result is the address of __objc_thread_exit_status. */
OBJC_EXPORT int objc_thread_exit(void);
OBJC_EXPORT int __objc_thread_exit_status;

/* The calling thread's scheduling priority. The setter returns 0 on success. */
OBJC_EXPORT int objc_thread_get_priority(void);
OBJC_EXPORT int objc_thread_set_priority(int priority);

/* One pointer for each thread, null at first. The setter returns 0 on success. */
OBJC_EXPORT void *objc_thread_get_data(void);
OBJC_EXPORT int objc_thread_set_data(void *data);

/* Announce the start and the end of a thread made by other means. No thread needs to. */
OBJC_EXPORT void objc_thread_add(void);
OBJC_EXPORT void objc_thread_remove(void);

/* Sets a function for the first thread from objc_thread_detach to call as it starts. Returns the
 * previous one, or null. */
typedef void (*objc_thread_callback)(void);
OBJC_EXPORT objc_thread_callback objc_set_thread_callback(objc_thread_callback callback);

/* Returns 0. Nothing needs setting up. */
OBJC_EXPORT int __objc_init_thread_system(void);

/* ---- Recursive locks ---- */

struct objc_mutex {
  volatile objc_thread_t owner; /* Null while it is free. */
  volatile int depth;           /* How many times the owner holds it. */
  void *backend;                /* The runtime's. */
};
typedef struct objc_mutex *objc_mutex_t;

/* A new lock, or null. Free it with objc_mutex_deallocate. */
OBJC_EXPORT objc_mutex_t objc_mutex_allocate(void);

/* Takes the lock and then frees it. Returns the depth that it reached. */
OBJC_EXPORT int objc_mutex_deallocate(objc_mutex_t mutex);

/* Take the lock and return its new depth. The second fails rather than wait. */
OBJC_EXPORT int objc_mutex_lock(objc_mutex_t mutex);
OBJC_EXPORT int objc_mutex_trylock(objc_mutex_t mutex);

/* Gives up one hold and returns the depth left. Fails if the caller is not the owner. */
OBJC_EXPORT int objc_mutex_unlock(objc_mutex_t mutex);

/* ---- Conditions. Success is 0. ---- */

struct objc_condition {
  void *backend; /* The runtime's. */
};
typedef struct objc_condition *objc_condition_t;

/* A new condition, or null. Free it with objc_condition_deallocate. */
OBJC_EXPORT objc_condition_t objc_condition_allocate(void);

/* Wakes every waiter and frees the condition. */
OBJC_EXPORT int objc_condition_deallocate(objc_condition_t condition);

/* Gives up the lock, waits, and takes it again. Fails unless the caller holds it exactly once. */
OBJC_EXPORT int objc_condition_wait(objc_condition_t condition, objc_mutex_t mutex);

/* Wake one waiter, or all. */
OBJC_EXPORT int objc_condition_signal(objc_condition_t condition);
OBJC_EXPORT int objc_condition_broadcast(objc_condition_t condition);

OBJC_HEADER_END

#endif
