// Which addresses are classes, and which class has which name.
#pragma once

#include "model/class.h"
#include "support/name.h"

namespace herald {

// A compiled class that is not yet realized. A realized one vouches for itself.
struct KnownClass {
  Class nonMeta;
  // Null for one that objc_readClassPair was given.
  const Image *image;
  const Format *format;
  const Dialect *dialect;
};

// Adds the class and its metaclass, if it has one yet.
void addKnownClass(const KnownClass &known) REQUIRES(modelLock);
void expectKnownClasses(size_t count) REQUIRES(modelLock);
// Takes a class or a metaclass.
const KnownClass *findKnownClass(Class cls) REQUIRES(modelLock);
[[noreturn, gnu::cold]] void reportUnknownClass(Class cls) EXCLUDES(modelLock);

// A copy of a class's record, or stray memory with its flags set, fails the second test.
inline bool isRealized(Class cls) {
  uint16_t flags = cls->flags();
  return (flags & kRealized) && cls->data(flags).record == cls;
}

// The names of compiled classes, and aliases. They are never removed, so readers take no lock.
struct NamedClass {
  enum class Kind : uint8_t {
    Class,
    // One of the runtime's own, which gives its name up to an image's class.
    BuiltIn,
    // Another spelling of a class's own name.
    Synonym,
    // Only objc_getClass follows these.
    Alias,
  };
  Name name;
  Kind kind;
  Class cls;
  const Image *image;
  // Another entry has taken the name.
  std::atomic<bool> isSuperseded = false;

  size_t hash() const { return name.hash; }
};

extern constinit SharedIndex<NamedClass> compiledNames;

[[gnu::always_inline]] inline const NamedClass *findNamedClass(const Name &name) {
  return compiledNames.find(name.hash, [&](const NamedClass &entry) { return entry.name == name; });
}

// Gives a compiled class its name. If another class has it, that one keeps it, and is returned.
Class nameCompiledClass(const char *name, Class cls, const Image *image,
                        NamedClass::Kind kind = NamedClass::Kind::Class) REQUIRES(modelLock);
// The same, with a warning that names both images.
void nameCompiledClassOrWarn(const char *name, Class cls, const Image *image) REQUIRES(modelLock);
[[gnu::cold]] void reportDuplicateClass(const char *name, const Image *first, const Image *second);
// Gives the name to cls, whoever has it.
void renameCompiledClass(const char *name, Class cls, const Image *image,
                         NamedClass::Kind kind = NamedClass::Kind::Class) REQUIRES(modelLock);

// Classes made at run time can be disposed of, so their names are kept apart, under the lock.
bool nameConstructedClass(Class cls) REQUIRES(modelLock);
void unnameConstructedClass(Class cls) REQUIRES(modelLock);

// Neither realizes the class, follows an alias or asks a hook.
Class findConstructedClass(const Name &name) EXCLUDES(modelLock);
Class findClassLocked(const Name &name) REQUIRES(modelLock);

struct ListedClass {
  Class cls;
  const Image *image;
};
// Every class that has a name: compiled ones in load order, then the others.
Vector<ListedClass> listClasses() EXCLUDES(modelLock);
// One of those, or Nil past the end.
ListedClass listedClassAt(size_t index) REQUIRES(modelLock);

} // namespace herald
