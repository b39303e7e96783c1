// The old NXHashTable functions keep a set, by the prototype's idea of equality.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hashtable2.h>

int main(void) {
  static char names[100][8];
  NXHashTable *table = NXCreateHashTable(NXStrPrototype, 0, NULL);
  for (int i = 0; i < 100; i++) {
    snprintf(names[i], sizeof names[i], "%d", i);
    NXHashInsert(table, names[i]);
  }
  show("found", NXHashGet(table, "42") == names[42]); // CHECK: found: 1
  show("kept", NXHashInsertIfAbsent(table, "42") == names[42]); // CHECK: kept: 1
  show("removed", NXHashRemove(table, "42") == names[42]); // CHECK: removed: 1
  show("member", NXHashMember(table, "42")); // CHECK: member: 0
  show("count", NXCountHashTable(table)); // CHECK: count: 99

  long sum = 0;
  void *name;
  for (NXHashState state = NXInitHashState(table); NXNextHashState(table, &state, &name);)
    sum += atol(name);
  show("sum", sum); // CHECK: sum: 4908
  NXFreeHashTable(table);
}
