// The program's live allocations, which the search for leaks needs: an object may be held by way of
// any of them. Memory that was allocated unseen is taken to be in use, so it causes no false leak.
#pragma once

#include "tools/base/stacks.h"

#include <vector>

namespace herald::tools {

// A Foundation that makes its own objects keeps a count before each, in no more than this.
constexpr uintptr_t kLargestHeader = 32;

struct Birth {
  Stack site;
  // The runtime has made the object, so the allocation's last word leads to its associations.
  bool hasAnchor;
  // The thread was inside a +load or +initialize.
  bool isInClassSetup;
};

struct Allocation {
  Range range;
  // This counts the allocations that came before.
  uint64_t serial;
  // The rest is null unless an object lives here.
  id object;
  Birth birth;
};

// Starts to record what malloc and its relatives give, but leaves free to the caller.
void watchAllocations();
void freeAllocation(void *memory);

// Records that an object lives in what this thread has just allocated, if it does.
void placeObject(id object, const Birth &birth);

// Returns the number of objects that were made in other memory.
size_t countUnplacedObjects();

// Makes the objects that exist now part of the memory that is in use, as in the child of a fork.
void forgetAllocations();

// Returns the allocations in the order of their addresses.
std::vector<Allocation> listAllocations();

} // namespace herald::tools
