/* Reference counts, autorelease pools and weak references: the functions that ARC code calls.
 *
 * Unless a comment says otherwise, a function accepts nil and tagged pointers, does nothing to
 * them, and returns its argument. objc_loadWeak and objc_storeWeak are in <objc/runtime.h>. */
#ifndef HERALD_OBJC_ARC_H
#define HERALD_OBJC_ARC_H

#include <objc/runtime.h>

OBJC_HEADER_BEGIN

/* ---- Counts. These honour a class's own -retain and -release. ---- */

/* Adds an owner. */
OBJC_EXPORT id objc_retain(id object);

/* Removes an owner. The last release sends -dealloc. */
OBJC_EXPORT void objc_release(id object);

/* Hands one ownership to the thread's innermost pool. */
OBJC_EXPORT id objc_autorelease(id object);

/* objc_retain, then objc_autorelease. */
OBJC_EXPORT id objc_retainAutorelease(id object);

/* The same as _Block_copy: the result may be a new block. */
OBJC_EXPORT id objc_retainBlock(id block);

/* Retains object, stores it, and releases what the variable held. Returns the value stored. */
OBJC_EXPORT id objc_storeStrong(id *location, id object);

/* ---- Returning an object. A matched pair of calls skips the pool. ---- */

/* In the callee: objc_autorelease and objc_retainAutorelease for a result. */
OBJC_EXPORT id objc_autoreleaseReturnValue(id object);
OBJC_EXPORT id objc_retainAutoreleaseReturnValue(id object);

/* In the caller, straight after the call: takes ownership of the result. */
OBJC_EXPORT id objc_retainAutoreleasedReturnValue(id object);

/* In the caller, straight after the call: declines ownership, so the result may be freed at once.
 */
OBJC_EXPORT id objc_unsafeClaimAutoreleasedReturnValue(id object);

/* ---- Pools ---- */

/* Opens a pool on this thread and returns its token. */
OBJC_EXPORT void *objc_autoreleasePoolPush(void);

/* Releases all that this thread has autoreleased since the token's push, closing later pools too.
 */
OBJC_EXPORT void objc_autoreleasePoolPop(void *token);

/* How many releases are pending in this thread's pools: in all, and for one object. */
OBJC_EXPORT unsigned long objc_arc_autorelease_count_np(void);
OBJC_EXPORT unsigned long objc_arc_autorelease_count_for_object_np(id object);

/* ---- Weak variables. The runtime knows their addresses, so never copy their bytes. ---- */

/* objc_storeWeak for a variable that is not yet initialized. */
OBJC_EXPORT id objc_initWeak(id *location, id object);

/* The variable's object, which the caller must release; nil once it has begun to deallocate. */
OBJC_EXPORT id objc_loadWeakRetained(id *location);

/* Initializes a new weak variable from another. */
OBJC_EXPORT void objc_copyWeak(id *destination, id *source);

/* The same, leaving nil in the source. */
OBJC_EXPORT void objc_moveWeak(id *destination, id *source);

/* Ends a weak variable's life. Call it before the variable's memory is reused. */
OBJC_EXPORT void objc_destroyWeak(id *location);

/* ---- For writing a root class of a GNU dialect ----
 *
 * These use the runtime's count and never send -retain or -release. The object must come from
 * class_createInstance, and not be nil. */

/* Adds an owner. */
OBJC_EXPORT id objc_retain_fast_np(id object);

/* Removes an owner. The last release sends -dealloc. */
OBJC_EXPORT void objc_release_fast_np(id object);

/* Removes an owner. The last release clears weak references and returns YES, and the caller must
 * then deallocate the object. */
OBJC_EXPORT BOOL objc_release_fast_no_destroy_np(id object);

/* The number of owners; 0 while the object is deallocating. */
OBJC_EXPORT size_t object_getRetainCount_np(id object);

/* Clears the weak references to an object that is about to be destroyed, and returns YES. Does
 * nothing and returns NO if the runtime's count shows that it still has an owner. */
OBJC_EXPORT BOOL objc_delete_weak_refs(id object);

OBJC_HEADER_END

#endif
