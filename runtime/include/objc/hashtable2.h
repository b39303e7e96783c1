/* NXHashTable: NeXT's set of pointers, kept for old code. A table is not safe to share between
 * threads without a lock, and no function accepts a null table. */
#ifndef HERALD_HASHTABLE2_H
#define HERALD_HASHTABLE2_H

#include <objc/objc.h>

OBJC_HEADER_BEGIN

typedef struct NXHashTable NXHashTable;

/* How a table treats its elements. Each function also gets the table's info pointer. Null functions
 * mean NXPtrHash, NXPtrIsEqual and NXNoEffectFree. */
typedef struct {
  uintptr_t (*hash)(const void *info, const void *element);
  int (*isEqual)(const void *info, const void *first, const void *second);
  void (*free)(const void *info, void *element);
  int style; /* Must be 0. */
} NXHashTablePrototype;

/* A new table, for NXFreeHashTable to free. capacity is a hint. Null if the style is not 0. */
OBJC_EXPORT NXHashTable *NXCreateHashTable(NXHashTablePrototype prototype, unsigned int capacity,
                                           const void *info);
OBJC_EXPORT NXHashTable *NXCreateHashTableFromZone(NXHashTablePrototype prototype,
                                                   unsigned int capacity, const void *info,
                                                   void *zone);

/* A new table with the same prototype, info and element pointers, for NXFreeHashTable to free. */
OBJC_EXPORT NXHashTable *NXCopyHashTable(NXHashTable *table);

/* Frees the elements, through the prototype, and then the table. */
OBJC_EXPORT void NXFreeHashTable(NXHashTable *table);

/* Remove every element. Only the second frees them. */
OBJC_EXPORT void NXEmptyHashTable(NXHashTable *table);
OBJC_EXPORT void NXResetHashTable(NXHashTable *table);

/* Whether the tables have equal elements. */
OBJC_EXPORT BOOL NXCompareHashTables(NXHashTable *first, NXHashTable *second);

/* How many elements the table has. */
OBJC_EXPORT unsigned int NXCountHashTable(NXHashTable *table);

/* Non-zero if the table has an equal element. */
OBJC_EXPORT int NXHashMember(NXHashTable *table, const void *element);

/* The table's equal element, or null. */
OBJC_EXPORT void *NXHashGet(NXHashTable *table, const void *element);

/* Adds an element. Returns the equal one that it displaces, not freed, or null. */
OBJC_EXPORT void *NXHashInsert(NXHashTable *table, const void *element);

/* Adds an element unless an equal one is there. Returns whichever the table then holds. */
OBJC_EXPORT void *NXHashInsertIfAbsent(NXHashTable *table, const void *element);

/* Removes the equal element and returns it, not freed; or null. */
OBJC_EXPORT void *NXHashRemove(NXHashTable *table, const void *element);

/* A position in a table, valid until the table changes. The fields are the runtime's. */
typedef struct {
  int i;
  int j;
} NXHashState;

/* The position before the first element. */
OBJC_EXPORT NXHashState NXInitHashState(NXHashTable *table);

/* Stores the next element and returns non-zero, or returns 0 at the end. */
OBJC_EXPORT int NXNextHashState(NXHashTable *table, NXHashState *state, void **outElement);

/* Functions for prototypes: by address; by the text of a C string; keep; and free. */
OBJC_EXPORT uintptr_t NXPtrHash(const void *info, const void *element);
OBJC_EXPORT int NXPtrIsEqual(const void *info, const void *first, const void *second);
OBJC_EXPORT uintptr_t NXStrHash(const void *info, const void *element);
OBJC_EXPORT int NXStrIsEqual(const void *info, const void *first, const void *second);
OBJC_EXPORT void NXNoEffectFree(const void *info, void *element);
OBJC_EXPORT void NXReallyFree(const void *info, void *element);

/* For addresses, and for C strings. The table frees neither. */
OBJC_EXPORT const NXHashTablePrototype NXPtrPrototype;
OBJC_EXPORT const NXHashTablePrototype NXStrPrototype;

/* For structures from malloc whose first member is such a key. The table frees the structures. */
OBJC_EXPORT const NXHashTablePrototype NXPtrStructKeyPrototype;
OBJC_EXPORT const NXHashTablePrototype NXStrStructKeyPrototype;

OBJC_HEADER_END

#endif
