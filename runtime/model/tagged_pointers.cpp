// The tables of tagged pointer classes. The messengers read them without a lock.
#include "model/class_table.h"
#include "model/object.h"
#include "support/report.h"
#include "support/settings.h"

#include <sys/random.h>

uintptr_t objc_debug_taggedpointer_mask = _OBJC_TAG_MASK;
uintptr_t objc_debug_taggedpointer_obfuscator = 0;
Class objc_debug_taggedpointer_classes[_OBJC_TAG_SLOT_COUNT];
const unsigned objc_debug_taggedpointer_slot_shift = _OBJC_TAG_SLOT_SHIFT;
const uintptr_t objc_debug_taggedpointer_slot_mask = _OBJC_TAG_SLOT_MASK;
const unsigned objc_debug_taggedpointer_payload_lshift = _OBJC_TAG_PAYLOAD_LSHIFT;
const unsigned objc_debug_taggedpointer_payload_rshift = _OBJC_TAG_PAYLOAD_RSHIFT;
Class objc_debug_taggedpointer_ext_classes[_OBJC_TAG_EXT_SLOT_COUNT];
const unsigned objc_debug_taggedpointer_ext_slot_shift = _OBJC_TAG_EXT_SLOT_SHIFT;
const uintptr_t objc_debug_taggedpointer_ext_slot_mask = _OBJC_TAG_EXT_SLOT_MASK;
const unsigned objc_debug_taggedpointer_ext_payload_lshift = _OBJC_TAG_EXT_PAYLOAD_LSHIFT;
const unsigned objc_debug_taggedpointer_ext_payload_rshift = _OBJC_TAG_EXT_PAYLOAD_RSHIFT;

static_assert(TAG_SLOT_MASK == _OBJC_TAG_SLOT_MASK && TAG_EXTENDED_MASK == _OBJC_TAG_EXT_SLOT_MASK);
static_assert(TAG_EXTENDED_SHIFT == _OBJC_TAG_EXT_SLOT_SHIFT);

// Takes the last slot once an extended tag is registered, and means "see the extended table".
extern "C"
    [[gnu::visibility("default")]] objc_class extendedTagClass asm("_herald_extendedTagClass");

namespace herald {

// The acquire and the release of these two pair with each other: whoever finds a class through its
// tag sees the class's record.
static Class loadSlot(Class &slot) { return std::atomic_ref(slot).load(std::memory_order_acquire); }
static void storeSlot(Class &slot, Class cls) {
  std::atomic_ref(slot).store(cls, std::memory_order_release);
}

Class classOfTagged(id object) {
  Class cls = loadSlot(objc_debug_taggedpointer_classes[bitsOf(object) & TAG_SLOT_MASK]);
  if (cls != &extendedTagClass)
    return cls;
  size_t index = bitsOf(object) >> TAG_EXTENDED_SHIFT & TAG_EXTENDED_MASK;
  return loadSlot(objc_debug_taggedpointer_ext_classes[index]);
}

static Class claim(Class *table, Class cls, std::initializer_list<unsigned> slots) {
  LockGuard guard(modelLock);
  for (unsigned slot : slots)
    if (cls && table[slot])
      return table[slot];
  for (unsigned slot : slots)
    storeSlot(table[slot], cls);
  return nullptr;
}

Class claimTagSlots(Class cls, std::initializer_list<unsigned> slots) {
  return claim(objc_debug_taggedpointer_classes, cls, slots);
}

void releaseTagSlots(Class cls) {
  for (std::span<Class> table : {std::span<Class>(objc_debug_taggedpointer_classes),
                                 std::span<Class>(objc_debug_taggedpointer_ext_classes)})
    for (Class &slot : table)
      if (slot == cls)
        storeSlot(slot, nullptr);
}

void startTaggedPointers() {
  if (isOn(settings.noTaggedPointers)) {
    objc_debug_taggedpointer_mask = 0;
  } else if (!isOn(settings.plainTagPayloads)) {
    uintptr_t random = 0;
    getrandom(&random, sizeof random, GRND_NONBLOCK);
    objc_debug_taggedpointer_obfuscator = random << _OBJC_TAG_EXT_PAYLOAD_RSHIFT;
  }
}

static bool isShortTag(objc_tag_index_t tag) { return tag <= OBJC_TAG_Last60BitPayload; }
static bool isExtendedTag(objc_tag_index_t tag) {
  return tag >= OBJC_TAG_First52BitPayload && tag <= OBJC_TAG_Last52BitPayload;
}
static unsigned slotOfTag(objc_tag_index_t tag) {
  return isShortTag(tag) ? 2U * tag + 1 : tag - OBJC_TAG_First52BitPayload;
}
static Class *tableOfTag(objc_tag_index_t tag) {
  return isShortTag(tag) ? objc_debug_taggedpointer_classes : objc_debug_taggedpointer_ext_classes;
}

} // namespace herald

using namespace herald;

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls) {
  if (!_objc_taggedPointersEnabled())
    fatal("cannot register tag %u: OBJC_DISABLE_TAGGED_POINTERS has disabled tagged pointers.",
          tag);
  if (!isShortTag(tag) && !isExtendedTag(tag))
    fatal("tag %u is invalid. Use 0 to 6, or 8 to 263.", tag);

  Class rival = isExtendedTag(tag) ? claimTagSlots(&extendedTagClass, {TAG_SLOT_MASK}) : nullptr;
  if (!rival || rival == &extendedTagClass)
    rival = claim(tableOfTag(tag), cls, {slotOfTag(tag)});
  if (rival && rival != cls)
    fatal("tag %u belongs to class %s, so it cannot be given to %s. Choose another tag.", tag,
          describe(rival), describe(cls));
}

Class _objc_getClassForTag(objc_tag_index_t tag) {
  return isShortTag(tag) || isExtendedTag(tag) ? loadSlot(tableOfTag(tag)[slotOfTag(tag)])
                                               : nullptr;
}
