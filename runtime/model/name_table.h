// NameTable: a map from names to classes that is read without a lock, though names come and go.
//
// Invariant: an entry is never freed, and never leaves its bucket. One whose name has been removed
//            is vacant, and takes the next name that falls in its bucket and fits.
// Readers:   read an entry between two loads of its count of removals. If that has changed, the
//            name was coming or going during the search, and "not found" is a true answer.
// Writers:   hold the model lock.
// Lifetime:  an outgrown table stays, with its entries; a reader may be inside.
#pragma once

#include "support/heap.h"
#include "support/locks.h"
#include "support/name.h"

#include <objc/objc.h>

namespace herald {

class NameTable {
public:
  // Returns the class with this name, or Nil.
  Class find(const Name &name) const;
  // Adds a copy of the name, which the table must not have.
  void add(const Name &name, Class cls) REQUIRES(modelLock);
  // Removes the name if it is this class's, and says whether it was.
  bool remove(const Name &name, Class cls) REQUIRES(modelLock);
  // Removes every name of the class, by a walk of the whole table.
  void removeAll(Class cls) REQUIRES(modelLock);

private:
  struct Entry;
  struct Table;

  void grow() REQUIRES(modelLock);
  void place(Table &table, const Name &name, Class cls) REQUIRES(modelLock);
  void vacate(Entry &entry) REQUIRES(modelLock);

  std::atomic<Table *> table_ = nullptr;
  size_t count_ GUARDED_BY(modelLock) = 0;
  Arena arena_ GUARDED_BY(modelLock);
};

} // namespace herald
