/* The layout of blocks, as the compiler emits them. */
#ifndef HERALD_BLOCK_PRIVATE_H
#define HERALD_BLOCK_PRIVATE_H

#include <Block.h>

#include <stdint.h>

OBJC_HEADER_BEGIN

/* The bits of Block_layout.flags. The runtime sets the first three; the compiler, the rest. */
enum {
  BLOCK_DEALLOCATING = 1,
  BLOCK_REFCOUNT_MASK = 0xfffe,
  BLOCK_NEEDS_FREE = 1 << 24, /* On the heap. */
  BLOCK_IS_NOESCAPE = 1 << 23,
  BLOCK_HAS_COPY_DISPOSE = 1 << 25,
  BLOCK_HAS_CTOR = 1 << 26, /* The helpers run C++ code. */
  BLOCK_IS_GLOBAL = 1 << 28,
  BLOCK_USE_STRET = 1 << 29, /* Meaningful only with a signature. */
  BLOCK_HAS_SIGNATURE = 1 << 30,
  BLOCK_HAS_EXTENDED_LAYOUT = -0x7fffffff - 1 /* Bit 31. */
};

/* A descriptor is these three parts, end to end. The first is always there. */
struct Block_descriptor_1 {
  uintptr_t reserved;
  uintptr_t size; /* Of the block, with its captures. */
};

/* Present with BLOCK_HAS_COPY_DISPOSE. */
struct Block_descriptor_2 {
  void (*copy)(void *destination, const void *source);
  void (*dispose)(const void *block);
};

/* Present with BLOCK_HAS_SIGNATURE. Only Apple's ABI has the second field. */
struct Block_descriptor_3 {
  const char *signature;
  const char *layout;
};

/* GNUstep's view of a descriptor. Past size, it is right only with BLOCK_HAS_COPY_DISPOSE. */
struct Block_descriptor {
  unsigned long reserved;
  unsigned long size;
  void (*copy_helper)(void *destination, void *source);
  void (*dispose_helper)(void *block);
  const char *encoding;
};

/* The start of every block. Its captures follow. */
struct Block_layout {
  void *isa;
  int flags;
  int reserved;
  void (*invoke)(void *block, ...);
#if OBJC_GNU_CONVENTIONS
  struct Block_descriptor *descriptor;
#else
  struct Block_descriptor_1 *descriptor;
#endif
};

/* The bits of Block_byref.flags, beside BLOCK_REFCOUNT_MASK. */
enum {
  BLOCK_BYREF_NEEDS_FREE = 1 << 24,
  BLOCK_BYREF_HAS_COPY_DISPOSE = 1 << 25,
  BLOCK_BYREF_LAYOUT_EXTENDED = 1 << 28
};

/* The start of a __block variable's storage. The variable follows the optional parts. */
struct Block_byref {
  void *isa;
  struct Block_byref *forwarding; /* The live copy: this one, until it moves to the heap. */
  int flags;
  uint32_t size;
};

/* Present with BLOCK_BYREF_HAS_COPY_DISPOSE. */
struct Block_byref_2 {
  void (*byref_keep)(struct Block_byref *destination, struct Block_byref *source);
  void (*byref_destroy)(struct Block_byref *variable);
};

/* Present with BLOCK_BYREF_LAYOUT_EXTENDED. */
struct Block_byref_3 {
  const char *layout;
};

/* What _Block_object_assign and _Block_object_dispose are given: one of the first three, perhaps
 * with either of the others. */
enum {
  BLOCK_FIELD_IS_OBJECT = 3,
  BLOCK_FIELD_IS_BLOCK = 7,
  BLOCK_FIELD_IS_BYREF = 8,
  BLOCK_FIELD_IS_WEAK = 16,
  BLOCK_BYREF_CALLER = 128 /* The value is inside a __block variable, which does not own it. */
};

/* The classes of blocks: a block's isa is the address of one of these. Each is 17 words long. No
 * block has either of the last two. */
OBJC_EXPORT void *_NSConcreteStackBlock[];
OBJC_EXPORT void *_NSConcreteGlobalBlock[];
OBJC_EXPORT void *_NSConcreteMallocBlock[];
OBJC_EXPORT void *_NSConcreteAutoBlock[];
OBJC_EXPORT void *_NSConcreteFinalizingBlock[];

/* Whether the block returns a structure in memory, through a hidden first argument. */
OBJC_EXPORT bool _Block_use_stret(void *block);

/* Retains a heap block unless it is being destroyed, and says whether it did. */
OBJC_EXPORT bool _Block_tryRetain(const void *block);

/* Whether a heap block's last owner has released it. */
OBJC_EXPORT bool _Block_isDeallocating(const void *block);

/* The size of the block, with its captures. */
OBJC_EXPORT unsigned long Block_size(void *block);

/* Each gives a description for a debugger, in a buffer that the next call of either overwrites. */
OBJC_EXPORT const char *_Block_dump(const void *block);
OBJC_EXPORT const char *_Block_byref_dump(struct Block_byref *variable);

OBJC_HEADER_END

#endif
