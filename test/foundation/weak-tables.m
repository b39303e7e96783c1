// A weak hash table or map table gives its living entries, and only those, however it is read.
// RUN: %build_with_foundation && %run %t | %check

#import "mortal.h"

#define RAW(object) ((__bridge void *)(object))

static Mortal *kept;

static void readHashTable(void) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  [table addObject:kept];
  for (int number = 2; number < 100; ++number)
    [table addObject:newMortal(number)];
  print(@"alive: %d", liveMortals); // CHECK: alive: 1
  print(@"%@, %@, %@", sorted(table), sorted(table.objectEnumerator), sorted([table copy]));
  // CHECK: 1, 1, 1
  print(@"%@ %@ %@ %lu", table.anyObject, [table member:kept], NSHashGet(table, RAW(kept)),
        table.count);
  // CHECK: 1 1 1 1
  print(@"equal: %d", [table isEqual:[table copy]]); // CHECK: equal: 1
}

static void readMapTable(NSMapTable *table) {
  [table setObject:kept forKey:kept];
  for (int number = 2; number < 100; ++number)
    [table setObject:newMortal(number) forKey:newMortal(number)];
  void *key, *value;
  NSMapMember(table, RAW(kept), &key, &value);
  print(@"%@, %@, %@, %@; %@ %@ %@; %lu", sorted(table), sorted(table.keyEnumerator),
        sorted(table.objectEnumerator), sorted([table copy]), NSMapGet(table, RAW(kept)), key,
        value, NSCountMapTable(table));
  print(@"alive: %d", liveMortals);
}

// Each step ends the entries that the enumerator has yet to reach, and counting notices.
static void endEntriesWhileEnumerating(void) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  NSMutableArray *owners = [NSMutableArray array];
  for (int number = 0; number < 50; ++number) {
    [owners addObject:newMortal(number)];
    @autoreleasepool {
      [table addObject:owners.lastObject];
    }
  }
  NSEnumerator *members;
  @autoreleasepool {
    members = table.objectEnumerator;
    [members nextObject];
  }
  [owners removeAllObjects];
  NSUInteger count = table.count;
  print(@"left: %lu %@", count, members.nextObject);
}

int main(void) {
  kept = newMortal(1);
  @autoreleasepool {
    readHashTable();
    for (NSMapTable *table in @[
           NSMapTable.weakToStrongObjectsMapTable, NSMapTable.strongToWeakObjectsMapTable,
           NSMapTable.weakToWeakObjectsMapTable
         ])
      readMapTable(table);
    // CHECK-COUNT-3: 1, 1, 1, 1; 1 1 1; 1{{[[:space:]]}}alive: 1
    endEntriesWhileEnumerating(); // CHECK: left: 0 (null)

    NSMapTable *one = NSMapTable.strongToStrongObjectsMapTable, *other = [one copy];
    [one setObject:@1 forKey:@"key"];
    [other setObject:@2 forKey:@"key"];
    print(@"other values are equal: %d", [one isEqual:other]); // CHECK: other values are equal: 0

    NSMapTable *counts = [NSMapTable mapTableWithKeyOptions:NSPointerFunctionsWeakMemory
                                               valueOptions:NSPointerFunctionsOpaqueMemory |
                                                            NSPointerFunctionsIntegerPersonality];
    NSMapInsert(counts, RAW(kept), 0);
    print(@"a value of zero stays: %lu", counts.count); // CHECK: a value of zero stays: 1

    NSHashTable *opaque =
        [NSHashTable hashTableWithOptions:NSPointerFunctionsOpaqueMemory |
                                          NSPointerFunctionsObjectPointerPersonality];
    [opaque addObject:newMortal(2)];
    print(@"opaque: %lu, alive: %d", opaque.count, liveMortals); // CHECK: opaque: 1, alive: 1
  }
}
