#include "objects/lifetime_checks.h"

#include "objects/side_table.h"
#include "support/tool_interface.h"

namespace herald {
namespace {

// This is under the counts locks.
constinit SideTable<Disguised> anchors;

} // namespace

void noteBirth(id object, char *room) {
  tellTools(toolHooks.didAllocate, object);
  if (hasMemoryChecker) {
    forbidAccess(room, sizeof(void *));
    LockGuard guard(stripeOf(object).counts);
    anchors.findOrAdd(object) = disguise(room + sizeof(void *));
  }
}

void noteDeath(id object) {
  if (hasMemoryChecker) {
    LockGuard guard(stripeOf(object).counts);
    anchors.take(object);
  }
  tellTools(toolHooks.didDestroy, object);
}

void **anchorOf(id object) {
  if (LIKELY(!hasMemoryChecker))
    return nullptr;
  LockGuard guard(stripeOf(object).counts);
  Disguised *anchor = anchors.find(object);
  return anchor ? reveal<void *>(*anchor) : nullptr;
}

} // namespace herald
