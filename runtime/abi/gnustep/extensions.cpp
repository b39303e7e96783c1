// GNUstep's smaller additions to the interface.
#include "dispatch/initialize.h"
#include "model/object.h"
#include "model/realize.h"
#include "model/traits.h"
#include "model/type_encoding.h"
#include "reflection/copied_list.h"
#include "support/report.h"

#include <cerrno>
#include <objc/capabilities.h>
#include <objc/hooks.h>

using namespace herald;

int objc_test_capability(int capability) {
  // These are what libobjc2 answers, since programs choose their code by it.
  constexpr int kPresent[] = {OBJC_CAP_EXCEPTIONS,
                              OBJC_CAP_SYNCRONIZE,
                              OBJC_CAP_PROPERTIES,
                              OBJC_CAP_PROPERTY_INTROSPECTION,
                              OBJC_CAP_OPTIONAL_PROTOCOLS,
                              OBJC_CAP_NONFRAGILE_IVARS,
                              OBJC_CAP_TYPE_DEPENDENT_DISPATCH,
                              OBJC_DEVELOPER_MODE,
                              OBJC_UNIFIED_EXCEPTION_MODEL,
                              OBJC_CAP_REGISTERED_COMPATIBILITY_ALIASES,
                              OBJC_CAP_ARC,
                              OBJC_CAP_ASSOCIATED_REFERENCES,
                              OBJC_CAP_PROTOTYPES};
  return std::ranges::find(kPresent, capability) != std::end(kPresent);
}

// A default build of libobjc2 has no tracing either. The send log and the herald tool trace
// instead.
int objc_registerTracingHook(SEL, objc_tracing_hook) { return ENOTSUP; }

void objc_send_initialize(id object) {
  if (object)
    initialize(realize(classOf(object)).record);
}

// A tag takes both values of the fourth bit, which is its payload's.
BOOL objc_registerSmallObjectClass_np(Class cls, uintptr_t tag) {
  constexpr unsigned kFourthBit = OBJC_SMALL_OBJECT_MASK + 1;
  auto slot = static_cast<unsigned>(tag);
  if (!cls || tag == 0 || tag >= kFourthBit || claimTagSlots(cls, {slot, slot + kFourthBit}))
    return NO;
  // libobjc2's class_createInstance gives a small object only for the lowest tags.
  constexpr unsigned kLastInstantiatedTag = 3;
  realize(cls).smallObjectTag = slot <= kLastInstantiatedTag ? slot : 0;
  LockGuard guard(modelLock);
  refreshOwnTraits(cls);
  return YES;
}

BOOL class_registerAlias_np(Class cls, const char *alias) {
  if (!cls || !alias)
    return NO;
  LockGuard guard(modelLock);
  return addClassAlias(alias, cls) == cls;
}

Class alias_getClass(const char *alias) { return alias ? findAliasedClass(alias) : nullptr; }

Class objc_next_class(void **state) {
  // A caller may stop early, so the state owns nothing: it is the number of classes given so far.
  auto given = reinterpret_cast<uintptr_t>(*state);
  *state = reinterpret_cast<void *>(given + 1);
  LockGuard guard(modelLock);
  return listedClassAt(given).cls;
}

Class class_pose_as(Class impostor, Class original) {
  fatal("%s cannot pose as %s: no modern runtime has posing. Use method_exchangeImplementations.",
        class_getName(impostor), class_getName(original));
}

// A block's types are its result, itself, and its arguments; a method has self and _cmd there.
char *block_copyIMPTypeEncoding_np(id block) {
  const char *signature = block_getType_np(block);
  if (!signature || !methodTypeAt(signature, 2).starts_with(_C_ID))
    return nullptr;
  std::string_view self = methodTypeAt(signature, 1);
  std::string_view cmd = methodTypeAt(signature, 2);
  Vector<char> types(signature, self.begin());
  types.push_back(_C_ID);
  types.insert(types.end(), self.end(), cmd.begin());
  types.push_back(_C_SEL);
  types.insert(types.end(), cmd.end(), strchr(cmd.end(), '\0'));
  return copyString({types.data(), types.size()});
}

void *objc_malloc(size_t size) { return orOutOfMemory(malloc(size), size); }
EXPORT_ALIAS(objc_atomic_malloc, objc_malloc);

void *objc_calloc(size_t count, size_t size) {
  return orOutOfMemory(calloc(count, size), count ? size : 0);
}

void *objc_realloc(void *memory, size_t size) { return orOutOfMemory(realloc(memory, size), size); }

void objc_free(void *memory) { free(memory); }
