// The runtime tells of the objects that it makes. A Foundation that was built for GCC's runtime
// makes its own: it calls malloc, and sets the class of the zeroed memory. At the end it sets the
// class to a marker, and calls free.
#include "tools/lifetimes/watch.h"

#include "tools/base/private_heap.h"
#include "tools/base/rebinding.h"
#include "tools/lifetimes/allocations.h"
#include "tools/lifetimes/leaks.h"
#include "tools/lifetimes/zombies.h"

#include <objc/runtime.h>
#include <utility>

namespace herald::tools {
namespace {

constexpr size_t kSiteFrames = 16;
constexpr uintptr_t kFoundationsDeathMarker = 0xdeadface;

constinit bool findsLeaks = false, keepsZombies = false;
// Foundation is about to free this zombie.
constinit thread_local uintptr_t zombieToKeep = 0;
constinit thread_local int classSetupDepth = 0;

void noteBirth(id object, bool isRuntimes) {
  Stack site = stackOfCaller(kSiteFrames);
  if (findsLeaks)
    placeObject(object, {site, isRuntimes, classSetupDepth > 0});
  if (keepsZombies)
    recordAllocation(object, site);
}

// Foundation makes some strings in its own frame.
bool liesOnStack(id object) {
  constexpr uintptr_t kDeepestFrame = uintptr_t{64} * 1024;
  return addressOf(object) - addressOf(__builtin_frame_address(0)) < kDeepestFrame;
}

Class setClass(id object, Class cls) {
  bool isInHeap = object && addressOf(object) % alignof(id) == 0 && !liesOnStack(object);
  if (isInHeap && addressOf(cls) == kFoundationsDeathMarker) {
    if (keepsZombies) {
      Class previous = object_getClass(object);
      recordDestruction(object);
      runtime->makeZombie(object);
      zombieToKeep = addressOf(object);
      return previous;
    }
  } else if (isInHeap && cls && !*reinterpret_cast<uintptr_t *>(object)) {
    noteBirth(object, false);
  }
  return object_setClass(object, cls);
}

void freeUnlessZombie(void *memory) {
  if (std::exchange(zombieToKeep, 0) - addressOf(memory) <= kLargestHeader)
    return;
  if (findsLeaks)
    freeAllocation(memory);
  else
    __real_free(memory);
}

} // namespace

void watchLifetimes(const ToolRequest &request, ToolHooks &hooks) {
  findsLeaks = request.leaks && !request.hasMemoryChecker;
  keepsZombies = request.zombies;
  if (findsLeaks)
    startLeaks(request.failsOnLeaks);
  else if (request.leaks)
    say("LEAKS", "cannot look for leaks under a sanitizer or valgrind. Use that one's own search.");
  if (keepsZombies)
    startZombies(hooks);
  hooks.didAllocate = [](id object) { noteBirth(object, true); };
  hooks.setsUpClass = [](bool isEntering) { classSetupDepth += isEntering ? 1 : -1; };
  rebind("object_setClass", object_setClass, setClass);
  rebind("free", __real_free, freeUnlessZombie);
}

} // namespace herald::tools
