// What classes, categories and protocols hold. Each ABI's reader copies its own records into these.
#pragma once

#include "support/chain.h"
#include "support/containers.h"

#include <objc/objc-internal.h>

struct objc_method {
  // First, because GNUstep takes a Method for a slot.
  std::atomic<IMP> imp;
  // The name is the one that method_getName gives, which may be a selector record.
  objc_method_description description;
  SEL key;
  Class owner;

  size_t hash() const { return herald::AddressHash()(key); }
  // Returns the code to run. A null IMP hides inherited methods, and forwards.
  IMP code() const {
    // Acquire: pairs with changeMethod(), and shows what was set up for the new code.
    IMP current = imp.load(std::memory_order_acquire);
    return current ? current : _objc_msgForward;
  }
};

struct objc_ivar {
  const char *name;
  const char *type;
  uint32_t offset;
  objc_ivar_memory_management_t ownership;
};

struct objc_property {
  const char *name;
  std::atomic<const char *> attributes;
  char *replacedAttributes = nullptr; // owned
};

namespace herald {

inline objc_method makeMethod(SEL key, SEL name, const char *types, IMP imp) {
  return {imp, {name, const_cast<char *>(types)}, key, nullptr};
}

// A word of an instance that ARC manages. It may be in an array or a structure.
struct OwnedWord {
  uint32_t offset;
  bool isWeak;
};

// What a class's record, or a category, gives to the class or to its metaclass. Any may be null.
struct Members {
  Chunk<objc_method> *methods;
  Chunk<objc_property> *properties;
  Chunk<Protocol *> *protocols;
};

} // namespace herald
