// NXHashTables can be copied and compared, and can own structures that start with their key.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hashtable2.h>

static void *makeEntry(const char *key) { return memcpy(malloc(sizeof key), &key, sizeof key); }

int main(void) {
  static int one, two;
  NXHashTable *table = NXCreateHashTable(NXPtrPrototype, 0, NULL);
  NXHashInsert(table, &one);
  NXHashTable *copy = NXCopyHashTable(table);
  show("equal", NXCompareHashTables(table, copy)); // CHECK: equal: 1
  NXHashInsert(copy, &two);
  NXHashRemove(copy, &one);
  show("equal", NXCompareHashTables(table, copy)); // CHECK: equal: 0
  NXFreeHashTable(table);
  NXFreeHashTable(copy);

  table = NXCreateHashTable(NXStrStructKeyPrototype, 0, NULL);
  void *entry = makeEntry("key");
  NXHashInsert(table, entry);
  char text[] = "key", *probe = text;
  show("found", NXHashGet(table, &probe) == entry); // CHECK: found: 1
  NXFreeHashTable(table);
}
