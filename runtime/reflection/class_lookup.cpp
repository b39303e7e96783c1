// Finding classes by name, and listing them.
#include "model/realize.h"
#include "reflection/copied_list.h"
#include "reflection/hook.h"
#include "support/report.h"
#include "support/thread_state.h"

namespace herald {

// A hook may look up, or make, the class that it is being asked for. Each thread lists the names
// that it is asking about, so that this does not ask again without end.
struct ClassQuestion {
  explicit ClassQuestion(const char *name)
      : name(name), outer(std::exchange(thisThread().classQuestions, this)) {}
  ~ClassQuestion() { thisThread().classQuestions = outer; }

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

Class findClassSlowly(const Name &name, const NamedClass *entry, Effort effort) {
  if (Class cls = findConstructedClass(name))
    return cls;
  if (entry && effort == Effort::Get)
    return entry->cls;
  if (ClassQuestion::isBeingAsked(name.text))
    return nullptr;
  ClassQuestion question(name.text);
  Class cls = nullptr;
  if (getClassHook.get()(name.text, &cls) && cls)
    return cls;
  return effort == Effort::Get ? processDialect().supplyMissingClass(name.text) : nullptr;
}

// Most callers pass the same literal again and again. So the text's address suggests a realized
// class, and one comparison confirms it.
constexpr size_t kRecentNames = 256;
constinit std::atomic<const NamedClass *> recentNames[kRecentNames];

std::atomic<const NamedClass *> &recentNameAt(const char *text) {
  return recentNames[AddressHash()(text) % kRecentNames];
}

[[gnu::noinline]] Class findByHashing(const char *text, Effort effort) {
  Name name(text);
  const NamedClass *entry = findNamedClass(name);
  if (!entry || entry->kind == NamedClass::Kind::Alias) {
    Class cls = findClassSlowly(name, entry, effort);
    return cls && !cls->has(kRealized) ? realizeSlowly(cls) : cls;
  }
  if (!entry->cls->has(kRealized))
    return realizeSlowly(entry->cls);
  // Release: passes on what this thread has seen of the entry and the class.
  recentNameAt(text).store(entry, std::memory_order_release);
  return entry->cls;
}

inline Class findRealizedClass(const char *text, Effort effort) {
  if (UNLIKELY(!text))
    return nullptr;
  const NamedClass *recent = recentNameAt(text).load(std::memory_order_acquire);
  if (LIKELY(recent && !recent->isSuperseded.load(std::memory_order_relaxed) &&
             (text == recent->name.text || strcmp(text, recent->name.text) == 0)))
    return recent->cls;
  return findByHashing(text, effort);
}

} // namespace
} // namespace herald

using namespace herald;

Class objc_getClass(const char *name) { return findRealizedClass(name, Effort::Get); }

Class objc_lookUpClass(const char *name) { return findRealizedClass(name, Effort::LookUp); }

Class objc_getRequiredClass(const char *name) {
  Class cls = objc_getClass(name);
  if (!cls)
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
  int count = static_cast<int>(classes.size());
  for (int i = 0; buffer && i < std::min(count, capacity); ++i)
    buffer[i] = classes[i].cls;
  return count;
}

Class *objc_copyClassList(unsigned *outCount) {
  Vector<Class> classes;
  for (const ListedClass &listed : listClasses())
    classes.push_back(listed.cls);
  return copyList(classes, outCount);
}
