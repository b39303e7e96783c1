// The lists of Apple's ABI, whose bounds an image's registration record holds.
#pragma once

#include "abi/apple/records.h"
#include "loader/registration.h"

namespace herald::apple {

template <typename Entry> struct Section {
  Entry *first;
  Entry *last;
  Entry *begin() const { return first; }
  Entry *end() const { return last; }
  size_t size() const { return last - first; }
};

struct ImageContents : ImageRecord {
  // These are in the order of HERALD_SECTIONS.
  Section<SEL> selectorRefs;
  Section<MessageRef> messageRefs;
  Section<Class> classes;
  Section<Class> eagerClasses;
  Section<CategoryRecord *> categories;
  Section<CategoryRecord *> stubCategories;
  Section<CategoryRecord *> eagerCategories;
  Section<Protocol *> protocols;
  Section<Protocol *> protocolRefs;
  Section<Class> classRefs;
  Section<Class> superRefs;

  // Says whether the record lists anything. Plain C and GNU code gets a record too, for the sake of
  // the first probes.
  bool hasObjectiveC() const {
    return selectorRefs.size() || messageRefs.size() || classes.size() || categories.size() ||
           stubCategories.size() || protocols.size();
  }
};

#define HERALD_COUNT(section) +1 // NOLINT(bugprone-macro-parentheses)
static_assert(sizeof(ImageContents) ==
              sizeof(ImageRecord) + 2 * sizeof(void *) * (HERALD_SECTIONS(HERALD_COUNT)));
#undef HERALD_COUNT

inline const ImageContents &contentsOf(const ImageRecord &record) {
  return static_cast<const ImageContents &>(record);
}

} // namespace herald::apple
