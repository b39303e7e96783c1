// An image's registration record, which <objc/objc-registration.h> emits, and reading the image.
#pragma once

#include "abi/apple/records.h"
#include "support/loaded_object.h"

#define HERALD_RECORD_LAYOUT_ONLY
#include <objc/objc-registration.h>

namespace herald::apple {

// In objc_family: marks an image whose root classes are not of the objc4 family.
struct FamilyMark {
  const Family *(*adoptFamily)();
  // The image's own NSObject, whatever the symbol is bound to. Null if it has none.
  Class root;
  Class rootMetaclass;
};

template <typename Entry> struct Section {
  Entry *first;
  Entry *last;
  Entry *begin() const { return first; }
  Entry *end() const { return last; }
  size_t size() const { return last - first; }
};

struct ImageRecord {
  uint64_t version;
  uint64_t isMapped;
  // Null in the headers' record, which comes without first probes.
  std::atomic<uint64_t> *gate;
  // In the order of HERALD_SECTIONS.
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
  Section<FamilyMark> familyMarks;

  // Plain C and GNU code gets a record too, for the sake of the first probes.
  bool hasObjectiveC() const {
    return selectorRefs.size() || messageRefs.size() || classes.size() || categories.size() ||
           stubCategories.size() || protocols.size();
  }
};

struct FoundImage {
  LoadedObject object;
  ImageRecord *record;
};

// Makes their selectors, protocols, classes and categories usable. Libraries come before their
// users, whose categories then win.
void mapImages(std::span<const FoundImage> images) EXCLUDES(modelLock);

// Runs the +load methods of a mapped image, once however often it is called.
void loadImage(const FoundImage &image) EXCLUDES(modelLock);

} // namespace herald::apple
