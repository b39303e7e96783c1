// What it means that a word of an allocation points at another.
#pragma once

#include "tools/lifetimes/allocations.h"

namespace herald::tools {

// Without ARC, nothing records whether an ivar that is no property retains its object.
enum class Ownership { Owns, MayOwn, DoesNotOwn };

struct Reference {
  // This is "Class._ivar", for example. It is empty for plain memory, such as an array's storage.
  std::string label;
  Ownership ownership;
};

const Reference &referenceAt(const Allocation &holder, uintptr_t address);

// Returns the name of an object's class, or for a block where its code is.
std::string titleOf(id object);

} // namespace herald::tools
