// A set or dictionary that was made all at once is enumerated in the order that it was given.
//
// Code from a Mac, where the order of a few strings is the same in every run, comes to depend on
// it, and there strings that collide stay in the order given. Such a table has all of its nodes
// side by side, so this order needs no memory and is quicker than Base's walk of the buckets.
#pragma once

#include "GNUstepBase/GSIMap.h"

// With this bit, an enumerator's `bucket` is how many nodes are left, starting at its `node`.
static const uintptr_t kInGivenOrder = (uintptr_t)1 << 63;

// A table's `increment` is only a rough limit to its growth, so it can record the first capacity.
static const uintptr_t kIncrement = 300000;

static inline void initInGivenOrder(GSIMapTable map, NSZone *zone, uintptr_t capacity) {
  GSIMapInitWithZoneAndCapacity(map, zone, capacity);
  map->increment = kIncrement + capacity;
}

static inline GSIMapEnumerator_t enumeratorInGivenOrder(GSIMapTable map) {
  if (!map->nodeCount || map->chunkCount != 1 || map->increment != kIncrement + map->nodeCount)
    return GSIMapEnumeratorForMap(map);
  return (GSIMapEnumerator_t){map, map->nodeChunks[0], kInGivenOrder | map->nodeCount};
}

static inline GSIMapNode nextInGivenOrder(GSIMapEnumerator enumerator) {
  if (!(enumerator->bucket & kInGivenOrder))
    return GSIMapEnumeratorNextNode(enumerator);
  // A node that was removed meanwhile has no key.
  while (enumerator->bucket > kInGivenOrder) {
    --enumerator->bucket;
    GSIMapNode node = enumerator->node++;
    if (node->key.obj)
      return node;
  }
  return NULL;
}

static inline NSUInteger countInGivenOrder(GSIMapTable map, NSFastEnumerationState *state,
                                           id *buffer, NSUInteger capacity) {
  _Static_assert(sizeof(GSIMapEnumerator_t) <= sizeof state->extra,
                 "the state holds an enumerator");
  GSIMapEnumerator enumerator = (GSIMapEnumerator)state->extra;
  if (!state->state)
    *enumerator = enumeratorInGivenOrder(map);
  NSUInteger count = 0;
  // The count also ends the walk if the last item's turn has shrunk the table.
  for (GSIMapNode node;
       count < capacity && state->state < map->nodeCount && (node = nextInGivenOrder(enumerator));
       ++state->state)
    buffer[count++] = node->key.obj;
  state->itemsPtr = buffer;
  return count;
}

#define GSIMapInitWithZoneAndCapacity(...) initInGivenOrder(__VA_ARGS__)
#define GSIMapEnumeratorForMap(map) enumeratorInGivenOrder(map)
#define GSIMapEnumeratorNextNode(enumerator) nextInGivenOrder(enumerator)
#define GSIMapCountByEnumeratingWithStateObjectsCount(...) countInGivenOrder(__VA_ARGS__)
