// Finding classes by name, and listing them.
#include "model/realize.h"
#include "reflection/copied_list.h"
#include "reflection/hook.h"
#include "reflection/rules.h"
#include "support/initialized.h"
#include "support/report.h"
#include "support/thread_state.h"

namespace herald {

// A hook may look up, or make, the class that it is being asked for. Each thread lists the names
// that it is asking about, so that this does not ask again without end.
struct ClassQuestion {
  explicit ClassQuestion(const char *name)
      : name(name), outer(std::exchange(thisThread().classQuestions, this)) {}
  ~ClassQuestion() { thisThread().classQuestions = outer; }

  // Says whether this thread is already inside a hook that was asked for the name.
  static bool isBeingAsked(const char *name) {
    for (const auto *question = peekAtThread().classQuestions; question; question = question->outer)
      if (strcmp(question->name, name) == 0)
        return true;
    return false;
  }

  const char *name;
  const ClassQuestion *outer;
};

namespace {

BOOL supplyNoClass(const char *, Class *) { return NO; }
constinit ChainedHook<objc_hook_getClass> getClassHook{supplyNoClass};

enum class Effort : bool { LookUp, Get };

// Returns the class that an alias or a hook gives for a name that no class has, or Nil.
Class findUnnamedClass(const Name &name, Effort effort) {
  // The first search may have met an entry just as another took its place.
  if (const NamedClass *entry = findNamedClass(name))
    return entry->cls;
  if (Class cls = effort == Effort::Get ? findAliasedClass(name) : nullptr)
    return cls;
  if (ClassQuestion::isBeingAsked(name.text))
    return nullptr;
  ClassQuestion question(name.text);
  Class cls = nullptr;
  if (getClassHook.get()(name.text, &cls) && cls)
    return cls;
  return effort == Effort::Get ? processDialect().supplyMissingClass(name.text) : nullptr;
}

// Returns the class for a name that no compiled class has, or Nil.
[[gnu::noinline]] Class findOtherClass(Name name, Effort effort) {
  Class cls = findConstructedClass(name);
  if (cls)
    return cls;
  cls = findUnnamedClass(name, effort);
  return cls && !cls->has(kRealized) ? realizeSlowly(cls) : cls;
}

// Returns the class that the name leads to, after realizing it, or Nil.
[[gnu::always_inline]] inline Class findRealizedClass(const char *text, Effort effort) {
  if (UNLIKELY(!text))
    return nullptr;
  Name name(text);
  const NamedClass *entry = findNamedClass(name);
  if (!entry)
    return findOtherClass(name, effort);
  return LIKELY(entry->cls->has(kRealized)) ? entry->cls : realizeSlowly(entry->cls);
}

} // namespace
} // namespace herald

using namespace herald;

Class objc_getClass(const char *name) { return findRealizedClass(name, Effort::Get); }

Class objc_lookUpClass(const char *name) { return findRealizedClass(name, Effort::LookUp); }

Class objc_getRequiredClass(const char *name) {
  Class cls = objc_getClass(name);
  if (!cls && (name || !processReflection().stopsAtNull))
    fatal("class %s is required, but no loaded image defines it and its superclasses. Link the "
          "library that does.",
          name ? name : "(null)");
  return cls;
}

Class objc_getMetaClass(const char *name) {
  Class cls = objc_getClass(name);
  if (!cls && name && !processDialect().rootFormat().isGnu)
    report("objc_getMetaClass: class %s is not linked into this program.", name);
  return cls ? cls->isa : nullptr;
}

void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outPrevious) {
  getClassHook.set(hook, outPrevious);
}

int objc_getClassList(Class *buffer, int capacity) {
  Vector<ListedClass> classes = listClasses();
  int total = static_cast<int>(classes.size());
  if (!buffer)
    return total;
  int stored = std::clamp(capacity, 0, total);
  for (int index = 0; index < stored; ++index)
    giveResult(&buffer[index], classes[index].cls);
  return processReflection().classListResult(total, stored, capacity);
}

Class *objc_copyClassList(unsigned *outCount) {
  Vector<Class> classes;
  for (const ListedClass &listed : listClasses())
    classes.push_back(listed.cls);
  return copyList(classes, outCount);
}
