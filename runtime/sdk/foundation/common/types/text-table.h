// HeraldTextTable: a map from C strings to objects, which any thread may use. It only grows.
#pragma once

#import "type.h"

#import <Foundation/NSMapTable.h>
#import <pthread.h>

// An empty table is all zeros.
typedef struct {
  pthread_mutex_t lock;
  NSMapTable *map;
  // It takes no more entries than this, unless this is 0.
  NSUInteger limit;
} HeraldTextTable;

HERALD_PRIVATE id HeraldTableGet(HeraldTextTable *table, const char *text);

// Returns the object that another thread has added first, or else this one.
HERALD_PRIVATE id HeraldTableAdd(HeraldTextTable *table, const char *text, id object);
