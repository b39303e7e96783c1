// The records of Apple's ABI, for tests of metadata that clang does not emit.

#pragma once

#include "test.h"

struct MethodEntry {
  const char *name, *types;
  IMP imp;
};

struct ReadOnlyData {
  uint32_t flags, instanceStart, instanceSize;
  const uint8_t *strongLayout;
  const char *name;
  const void *methods, *protocols, *ivars;
  const uint8_t *weakLayout;
  const void *properties;
  /// Present only with HasMetadataInitializer.
  Class (*metadataInitializer)(Class cls, void *argument);
};

enum { IsMetaclass = 0x1, HasMetadataInitializer = 0x40 };

/// Added to a class's data pointer.
enum { IsSwiftClass = 0x2 };

struct ClassRecord {
  const void *isa, *superclass, *cache, *cacheRest;
  const void *data;
};

extern char emptyCache[] __asm__("_objc_empty_cache");
extern char testRootClass[] __asm__("OBJC_CLASS_$_TestRoot");
extern char testRootMetaclass[] __asm__("OBJC_METACLASS_$_TestRoot");

/// Defines NameMetaclass, for a direct subclass of TestRoot.
#define DEFINE_METACLASS(Name)                                                                     \
  static struct ReadOnlyData Name##MetaData = {IsMetaclass, 40, 40, .name = #Name};                \
  static struct ClassRecord Name##Metaclass = {testRootMetaclass, testRootMetaclass, emptyCache,   \
                                               NULL, &Name##MetaData}

/// Defines NameClass, a direct subclass of TestRoot with the given method list.
#define DEFINE_CLASS(Name, methodList)                                                             \
  DEFINE_METACLASS(Name);                                                                          \
  static struct ReadOnlyData Name##Data = {0, 8, 8, .name = #Name, .methods = methodList};         \
  static struct ClassRecord Name##Class = {&Name##Metaclass, testRootClass, emptyCache, NULL,      \
                                           &Name##Data}

/// Puts a pointer to the record into one of the image's lists.
#define LIST_IN(list, record)                                                                      \
  __attribute__((used, section(list))) static const void *record##Entry = &record
