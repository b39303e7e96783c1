// Takes the place of GSIMap.h for hash tables and map tables, and deals with their weak entries.
//
// GSIMap.h frees a dead entry's node wherever it meets one, even while an enumerator stands there.
// Here it sees an ordinary table. Reading skips a dead entry, and at most empties it; only adding
// to the table frees the node.

#undef GSI_MAP_ZEROED
#define GSI_MAP_ZEROED(map) 0
#undef GSI_MAP_EQUAL

#ifdef IS_WEAK_KEY
#define KEY_FUNCTIONS(map) (&(map)->cb.pf.k)
#define KEY_CALLBACKS(map) (&(map)->cb.old.k)
#define HAS_WEAK_VALUES(map) IS_WEAK_VALUE(map)
#else
#define KEY_FUNCTIONS(map) (&(map)->cb.pf)
#define KEY_CALLBACKS(map) (&(map)->cb.old)
#define HAS_WEAK_VALUES(map) NO
#endif
#define HAS_WEAK_KEYS(map) memoryType(KEY_FUNCTIONS(map)->options, NSPointerFunctionsWeakMemory)

// An emptied entry has a null key, which not every personality can compare.
#define GSI_MAP_EQUAL(map, stored, wanted)                                                         \
  ((map)->legacy ? KEY_CALLBACKS(map)->isEqual(map, (stored).ptr, (wanted).ptr)                    \
                 : isSameKey(KEY_FUNCTIONS(map), (stored).ptr, (wanted).ptr))

static inline BOOL isSameKey(PFInfo *functions, void *stored, void *wanted) {
  return stored && pointerFunctionsEqual(functions, stored, wanted);
}

#include "GNUstepBase/GSIMap.h"

static inline BOOL isWeak(GSIMapTable map) {
  return !map->legacy && (HAS_WEAK_KEYS(map) || HAS_WEAK_VALUES(map));
}

static inline GSIMapKey keyOf(id table, GSIMapNode node) {
  return GSI_MAP_READ_KEY(((GSIMapTable)table), &node->key);
}

#if GSI_MAP_HAS_VALUE
static inline GSIMapVal valueOf(id table, GSIMapNode node) {
  return GSI_MAP_READ_VALUE(((GSIMapTable)table), &node->value);
}
#endif

// The table is weak. This leaves the entry's objects in the innermost pool, so they stay alive.
static BOOL isLiving(GSIMapTable map, GSIMapNode node) {
#if GSI_MAP_HAS_VALUE
  if (HAS_WEAK_VALUES(map) && !valueOf(map, node).ptr)
    return NO;
#endif
  return keyOf(map, node).ptr != NULL;
}

// Giving up an object may run its -dealloc, which may use the table. So the pool does it, later.
static void emptySlot(PFInfo *functions, void **slot) {
  if (memoryType(functions->options, NSPointerFunctionsStrongMemory) &&
      (personalityType(functions->options, NSPointerFunctionsObjectPersonality) ||
       personalityType(functions->options, NSPointerFunctionsObjectPointerPersonality)))
    [[(id)*slot retain] autorelease];
  if (*slot)
    pointerFunctionsRelinquish(functions, slot);
}

static void emptyNode(GSIMapTable map, GSIMapNode node) {
  emptySlot(KEY_FUNCTIONS(map), &node->key.ptr);
#if GSI_MAP_HAS_VALUE
  emptySlot(&map->cb.pf.v, &node->value.ptr);
#endif
}

// Empties the dead entries of a weak table, and returns the number of the others.
static NSUInteger sweep(GSIMapTable map, BOOL freesNodes) {
  NSUInteger living = 0;
  @autoreleasepool {
    for (size_t bucket = 0; bucket < map->bucketCount; ++bucket) {
      for (GSIMapNode node = map->buckets[bucket].firstNode, next; node; node = next) {
        next = node->nextInBucket;
        if (isLiving(map, node)) {
          ++living;
          continue;
        }
        emptyNode(map, node);
        if (freesNodes)
          GSIMapRemoveAndFreeNode(map, bucket, node);
      }
    }
    // This leaves room for as many entries again, so that sweeps are rare.
    if (freesNodes && map->bucketCount < 2 * (living + 2))
      GSIMapResize(map, 2 * (living + 2));
  }
  return living;
}

static NSUInteger countLivingNodes(GSIMapTable map) {
  return isWeak(map) ? sweep(map, NO) : map->nodeCount;
}

// The pools here and below keep a weak table from prolonging the life of what it only looks at.
static inline GSIMapNode findLivingNode(GSIMapTable map, GSIMapKey key) {
  if (!isWeak(map))
    return GSIMapNodeForKey(map, key);
  @autoreleasepool {
    GSIMapNode node = GSIMapNodeForKey(map, key);
    if (!node || isLiving(map, node))
      return node;
    emptyNode(map, node);
    return NULL;
  }
}

// GSIMap.h would grow a fuller table itself, and then hash the null keys of emptied entries.
#define ADD_ENTRY(map, addition)                                                                   \
  do {                                                                                             \
    if (!isWeak(map)) {                                                                            \
      addition;                                                                                    \
      break;                                                                                       \
    }                                                                                              \
    @autoreleasepool {                                                                             \
      addition;                                                                                    \
    }                                                                                              \
    if ((map)->nodeCount >= (map)->bucketCount)                                                    \
      sweep(map, YES);                                                                             \
  } while (0)

static inline GSIMapNode nextLivingNode(GSIMapEnumerator enumerator) {
  GSIMapTable map = ((_GSIE)enumerator)->map;
  GSIMapNode node;
  do
    node = GSIMapEnumeratorNextNode(enumerator);
  while (node && isWeak(map) && !isLiving(map, node));
  return node;
}

static inline GSIMapNode firstLivingNode(GSIMapTable map) {
  GSIMapEnumerator_t enumerator = GSIMapEnumeratorForMap(map);
  return nextLivingNode(&enumerator);
}

static NSUInteger enumerateLivingKeys(GSIMapTable map, NSFastEnumerationState *state, id *buffer,
                                      NSUInteger size) {
  GSIMapEnumerator enumerator = (GSIMapEnumerator)state->extra;
  if (state->state++ == 0)
    *enumerator = GSIMapEnumeratorForMap(map);
  NSUInteger count = 0;
  for (GSIMapNode node; count < size && (node = nextLivingNode(enumerator));)
    buffer[count++] = keyOf(map, node).obj;
  state->itemsPtr = buffer;
  return count;
}

#define GSIMapNodeForKey findLivingNode
#define GSIMapAddKey(map, key) ADD_ENTRY(map, GSIMapAddKey(map, key))
#define GSIMapAddPair(map, key, value) ADD_ENTRY(map, GSIMapAddPair(map, key, value))
#define GSIMapEnumeratorNextNode nextLivingNode
#define GSIMapFirstNode firstLivingNode
#define GSIMapCountByEnumeratingWithStateObjectsCount enumerateLivingKeys
