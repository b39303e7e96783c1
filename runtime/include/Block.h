/* Keeping a block beyond the scope that made it. This works in C and C++ too, with -fblocks. */
#ifndef HERALD_BLOCK_H
#define HERALD_BLOCK_H

#include <objc/objc-api.h>

#include <stdbool.h>

OBJC_HEADER_BEGIN

/* Copies a stack block to the heap, or retains a heap block; release the result. A global block,
 * and null, are returned as they are. */
OBJC_EXPORT void *_Block_copy(const void *block);

/* Undoes one _Block_copy. Ignores null and global blocks. */
OBJC_EXPORT void _Block_release(const void *block);

/* The same two, keeping the block's type. They are variadic because a literal can hold commas. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wvariadic-macros"
#pragma clang diagnostic ignored "-Wc++98-compat-pedantic"
#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))
#else
#define Block_copy(block) ((__typeof__(block))_Block_copy((const void *)(block)))
#define Block_release(block) _Block_release((const void *)(block))
#endif

/* Whether the compiler recorded the block's types. */
OBJC_EXPORT bool _Block_has_signature(void *block);

/* The encoded types of the block's result and arguments, the block itself first among those. Null
 * if none were recorded. The second is GNUstep's name, and gives null for null. */
OBJC_EXPORT const char *_Block_signature(void *block);
OBJC_EXPORT const char *block_getType_np(const void *block);

/* Compiled helpers call these for each captured object, block and __block variable, when a block is
 * copied and destroyed. flags holds the BLOCK_FIELD_ values of <Block_private.h>. */
OBJC_EXPORT void _Block_object_assign(void *destination, const void *value, int flags);
OBJC_EXPORT void _Block_object_dispose(const void *value, int flags);

OBJC_HEADER_END

#endif
