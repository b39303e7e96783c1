// Code of GCC's ABI names a class by a string literal, in a call before each message to it.
#include "gnustep/linking.h"
#include "model/class_table.h"
#include "model/image.h"
#include "model/object.h"

namespace herald::gnustep {
namespace {

// Its text can neither change nor be unloaded, so the address alone tells the class.
struct Literal {
  const char *text;
  const NamedClass *named;

  size_t hash() const { return AddressHash()(text); }
};

constinit SharedIndex<Literal> literals;
constinit Arena arena GUARDED_BY(modelLock);

// Null for a class that is not known by this address, or no longer has the name.
[[gnu::always_inline]] inline const NamedClass *findLiteral(const char *text) {
  const Literal *literal =
      literals.find(AddressHash()(text), [text](const Literal &one) { return one.text == text; });
  return LIKELY(literal && !literal->named->isSuperseded.load(std::memory_order_relaxed))
             ? literal->named
             : nullptr;
}

bool isLiteral(const char *text) {
  for (const Image *image = firstImage(); image; image = nextImage(image))
    if (const auto *segment = image->object.segmentContaining(text))
      return !(segment->p_flags & PF_W);
  return false;
}

void rememberIfLiteral(const char *text, Class cls) {
  const NamedClass *named = findNamedClass(text);
  // A signal handler may have interrupted this very thread under the lock.
  if (!named || named->cls != cls || named->kind == NamedClass::Kind::Alias || !isLiteral(text) ||
      modelLock.isHeldByThisThread())
    return;
  LockGuard guard(modelLock);
  literals.put(new (arena.take(sizeof(Literal))) Literal{text, named},
               [text](const Literal &one) { return one.text == text; });
}

[[gnu::noinline]] id findByName(const char *name, bool isRequired) {
  Class cls = objc_getClass(name);
  if (cls)
    rememberIfLiteral(name, cls);
  else if (name)
    checkForStrandedClass(name);
  return asObject(cls || !isRequired ? cls : objc_getRequiredClass(name));
}

} // namespace
} // namespace herald::gnustep

using namespace herald;
using namespace herald::gnustep;

id objc_lookup_class(const char *name) {
  const NamedClass *named = findLiteral(name);
  return LIKELY(named) ? asObject(named->cls) : findByName(name, false);
}

id objc_get_class(const char *name) {
  const NamedClass *named = findLiteral(name);
  return LIKELY(named) ? asObject(named->cls) : findByName(name, true);
}

id objc_get_meta_class(const char *name) { return asObject(classOfUntagged(objc_get_class(name))); }
