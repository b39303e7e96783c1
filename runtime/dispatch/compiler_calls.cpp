// What compiled code calls in place of a common message, or from a for-in loop.
#include "model/class_table.h"
#include "model/object.h"
#include "model/selector.h"
#include "support/messenger.h"
#include "support/report.h"

#include <objc/objc-internal.h>

using namespace herald;

static constinit std::atomic<void (*)(id)> mutationHandler = nullptr;

void objc_setEnumerationMutationHandler(void (*handler)(id)) { mutationHandler = handler; }

// This is a weak symbol, because GNUstep's Foundation defines its own.
[[gnu::weak]] void objc_enumerationMutation(id collection) {
  void (*handler)(id) = mutationHandler;
  if (!handler)
    fatal("%s %p was mutated while a for-in loop was enumerating it. Loop over a copy instead.",
          describe(collection ? visibleClassOf(collection) : nullptr),
          static_cast<void *>(collection));
  handler(collection);
}

// Clang never calls these for Linux, and a cached send is as quick as a test for an override.
id objc_opt_new(Class cls) { return send(asObject(cls), selectors.makeNew); }

id objc_opt_self(id object) { return send(object, selectors.self); }

Class objc_opt_class(id object) { return send<Class>(object, selectors.getClass); }

BOOL objc_opt_isKindOfClass(id object, Class cls) {
  return send<BOOL>(object, selectors.isKindOfClass, cls);
}

BOOL objc_opt_respondsToSelector(id object, SEL sel) {
  return send<BOOL>(object, selectors.respondsToSelector, sel);
}
