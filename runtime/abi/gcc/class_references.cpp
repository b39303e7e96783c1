// Code of GCC's ABI names a class by a string literal, in a call before each message to it.
//
// Invariant: a slot serves one literal for ever. It is given its class first, and then its text.
// Locks:     none, and no allocation, since a signal handler may send to a class.
#include "abi/gnu/linking.h"
#include "abi/gnustep/dialect.h"
#include "model/class_table.h"
#include "model/image.h"
#include "model/object.h"

#include <objc/hooks.h>

namespace herald::gcc {

using namespace gnu;

namespace {

// The text can neither change nor be unloaded, so its address alone tells the class.
struct Literal {
  std::atomic<const char *> text;
  std::atomic<const NamedClass *> named;
};

// A literal that finds all of its slots taken is looked up by name each time.
constexpr size_t kFirstSlots = 4096;
constexpr size_t kSlotsTried = 8;
constinit Literal literals[kFirstSlots + kSlotsTried - 1];

// Returns the slots that the literal may have.
std::span<Literal, kSlotsTried> slotsFor(const char *text) {
  return std::span<Literal, kSlotsTried>(&literals[AddressHash()(text) % kFirstSlots], kSlotsTried);
}

// Returns the slot's entry, or null unless the slot is this literal's and the class still has the
// name.
const NamedClass *namedIn(const Literal &slot, const char *text) {
  // Acquire, twice: pairs with the releases in rememberIfLiteral().
  if (UNLIKELY(slot.text.load(std::memory_order_acquire) != text))
    return nullptr;
  const NamedClass *named = slot.named.load(std::memory_order_acquire);
  return LIKELY(!named->isWithdrawn.load(std::memory_order_relaxed)) ? named : nullptr;
}

// Says whether the text lies in read-only memory of an image that stays loaded.
bool isLiteral(const char *text) {
  for (const Image *image = firstImage(); image; image = nextImage(image))
    if (const auto *segment = image->object.segmentContaining(text))
      return !(segment->p_flags & PF_W);
  return false;
}

// Gives the text a slot if it is a literal and names a compiled class. A class that was made at run
// time gets none, since it can be disposed of.
void rememberIfLiteral(const char *text, Class cls) {
  for (Literal &slot : slotsFor(text)) {
    const NamedClass *previous = slot.named;
    if (previous && slot.text != text)
      continue;
    const NamedClass *named = findNamedClass(text);
    // Release, twice: pairs with the acquires in namedIn().
    if (named && named->cls == cls && isLiteral(text) &&
        slot.named.compare_exchange_strong(previous, named, std::memory_order_release))
      slot.text.store(text, std::memory_order_release);
    return;
  }
}

enum class IfMissing : bool { GiveNil, Stop };

// Returns the class that objc_get_class gives for a name that objc_getClass has failed to find.
Class requireMissingClass(const char *name) {
  // libobjc2 does not insist.
  if (&processDialect() == &gnustep::dialect())
    return nullptr;
  // objc_getClass has left this hook out if a handler is set.
  Class cls = name && _objc_lookup_class ? _objc_lookup_class(name) : nullptr;
  return cls ? cls : objc_getRequiredClass(name);
}

// Finds the class when the literal's first slot does not have it.
[[gnu::noinline]] Class findSlowly(const char *name, IfMissing ifMissing) {
  if (name) {
    for (const Literal &slot : slotsFor(name))
      if (const NamedClass *named = namedIn(slot, name))
        return named->cls;
    if (Class cls = objc_getClass(name)) {
      rememberIfLiteral(name, cls);
      return cls;
    }
    checkForStrandedClass(name);
  }
  return ifMissing == IfMissing::Stop ? requireMissingClass(name) : nullptr;
}

inline id find(const char *name, IfMissing ifMissing) {
  const NamedClass *named = LIKELY(name) ? namedIn(slotsFor(name).front(), name) : nullptr;
  return asObject(LIKELY(named) ? named->cls : findSlowly(name, ifMissing));
}

} // namespace
} // namespace herald::gcc

using namespace herald;
using namespace herald::gcc;

id objc_lookup_class(const char *name) { return find(name, IfMissing::GiveNil); }

id objc_get_class(const char *name) { return find(name, IfMissing::Stop); }

id objc_get_meta_class(const char *name) { return asObject(object_getClass(objc_get_class(name))); }
