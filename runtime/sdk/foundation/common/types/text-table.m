// A map from C strings to objects.
#import "text-table.h"

static NSUInteger hashText(NSMapTable *map, const void *text) {
  NSUInteger hash = 0;
  for (const char *next = text; *next; ++next)
    hash = hash * 31 + *next;
  return hash;
}

static BOOL isSameText(NSMapTable *map, const void *one, const void *other) {
  return strcmp(one, other) == 0;
}

id HeraldTableGet(HeraldTextTable *table, const char *text) {
  pthread_mutex_lock(&table->lock);
  id object = table->map ? NSMapGet(table->map, text) : nil;
  pthread_mutex_unlock(&table->lock);
  return object;
}

// The map's class and the object's are initialized outside the lock, since that may run any code.
id HeraldTableAdd(HeraldTextTable *table, const char *text, id object) {
  NSMapTable *empty = NSCreateMapTable((NSMapTableKeyCallBacks){hashText, isSameText},
                                       NSNonOwnedPointerMapValueCallBacks, 0);
  [object retain];
  pthread_mutex_lock(&table->lock);
  table->map = table->map ?: empty;
  id known = NSMapGet(table->map, text);
  BOOL adds = !known && (!table->limit || NSCountMapTable(table->map) < table->limit);
  if (adds)
    NSMapInsert(table->map, strdup(text), object);
  BOOL keepsEmpty = table->map == empty;
  pthread_mutex_unlock(&table->lock);
  if (!keepsEmpty)
    NSFreeMapTable(empty);
  if (!adds)
    [object release];
  return known ?: object;
}
