// Which addresses are classes, and which class has which name.
#pragma once

#include "model/class.h"
#include "support/name.h"

namespace herald {

// This describes a compiled class that is not yet realized. A realized one vouches for itself.
struct KnownClass {
  Class nonMeta;
  // This is null for a class that objc_readClassPair was given.
  const Image *image;
  const Format *format;
  const Dialect *dialect;
};

// Adds the class and its metaclass, if it has one yet.
void addKnownClass(const KnownClass &known) REQUIRES(modelLock);
// Makes room for this many more classes and their names.
void expectKnownClasses(size_t count) REQUIRES(modelLock);
// Returns what is known of a class or a metaclass, or null.
const KnownClass *findKnownClass(Class cls) REQUIRES(modelLock);
// Stops the program, which has used this address as a class.
// Returns the name of any class for a message, without realizing it.
const char *describe(Class cls) EXCLUDES(modelLock);
[[noreturn, gnu::cold]] void reportUnknownClass(Class cls) EXCLUDES(modelLock);

// Says whether the class is realized. A copy of a class's record, or stray memory with its flags
// set, fails the second test.
inline bool isRealized(Class cls) {
  uint16_t flags = cls->flags();
  return (flags & kRealized) && cls->data(flags).record == cls;
}

// This is the name of a compiled class. Entries are never freed, so readers take no lock.
struct NamedClass {
  enum class Kind : uint8_t {
    Class,
    // The class is one of the runtime's own, and gives its name up to an image's class.
    BuiltIn,
    // The name is another spelling of the class's own.
    Synonym,
  };
  Name name;
  Kind kind;
  // The class no longer goes by this name. Relaxed loads suffice, since nothing is read on its
  // word.
  std::atomic<bool> isWithdrawn;
  Class cls;
  const Image *image;

  size_t hash() const { return name.hash; }
};

extern constinit SharedIndex<NamedClass> compiledNames;

// Returns the entry of the compiled class with this name, even a hidden one, or null.
[[gnu::always_inline]] inline const NamedClass *findNamedOrHiddenClass(const Name &name) {
  return compiledNames.find(name.hash, [&](const NamedClass &entry)
                                           ALWAYS_INLINE { return entry.name == name; });
}

// Returns the entry of the compiled class that goes by this name, or null. It takes no lock.
[[gnu::always_inline]] inline const NamedClass *findNamedClass(const Name &name) {
  const NamedClass *entry = findNamedOrHiddenClass(name);
  return entry && LIKELY(!entry->isWithdrawn.load(std::memory_order_relaxed)) ? entry : nullptr;
}

// Gives a compiled class its name. If another class has it, that one keeps it, and is returned.
Class nameCompiledClass(const char *name, Class cls, const Image *image,
                        NamedClass::Kind kind = NamedClass::Kind::Class) REQUIRES(modelLock);
// Gives a compiled class its name, or warns that another class has it.
void nameCompiledClassOrWarn(const char *name, Class cls, const Image *image) REQUIRES(modelLock);
// Warns that two images define a class. A null image stands for a class made at run time.
[[gnu::cold]] void reportDuplicateClass(const char *name, const Image *first, const Image *second);
// Gives the name to cls, whoever has it.
void renameCompiledClass(const char *name, Class cls, const Image *image,
                         NamedClass::Kind kind = NamedClass::Kind::Class) REQUIRES(modelLock);

// Withdraws the name of every compiled class, so that a program sees none of the runtime's own.
void hideCompiledClasses() REQUIRES(modelLock);
// Gives the hidden classes that have all of these flags their names back, where those are free.
void showHiddenClasses(uint16_t flags) REQUIRES(modelLock);

// Gives a class that was made at run time its name, and says whether that was free.
bool nameConstructedClass(Class cls) REQUIRES(modelLock);
// Gives a class a second name, which only objc_getClass follows. Returns the class that the name
// now leads to, which is another if that had it first.
Class addClassAlias(const char *alias, Class cls) REQUIRES(modelLock);
// Removes the name and the aliases of a class that was made at run time.
void unnameConstructedClass(Class cls) REQUIRES(modelLock);

// The next three return a class or Nil. None takes a lock, realizes the class or asks a hook.

Class findConstructedClass(const Name &name);
Class findAliasedClass(const Name &alias);
// Finds a class of either origin by its own name.
Class findClass(const Name &name);

struct ListedClass {
  Class cls;
  const Image *image;
};
// Returns every class that has a name: the compiled ones in load order, and then the others.
Vector<ListedClass> listClasses() EXCLUDES(modelLock);
// Returns one entry of that list, whose class is Nil past the end.
ListedClass listedClassAt(size_t index) REQUIRES(modelLock);

} // namespace herald
