#include "tools/lifetimes/zombies.h"

#include "tools/crashes.h"
#include "tools/lifetimes/address_map.h"

namespace herald::tools {
namespace {

constexpr char kTool[] = "ZOMBIES";
// The release that matters may lie below the -dealloc of several owners.
constexpr size_t kDestructionFrames = 32;

struct Life {
  Stack allocation, destruction;
};

// This is under recordsLock.
AddressMap<Life> lives;

constinit thread_local id messagedZombie = nullptr;
constinit void (*nextWillAbort)() = nullptr;

Life lifeOf(id object) {
  std::lock_guard guard(recordsLock);
  auto entry = lives.find(addressOf(object));
  return entry == lives.end() ? Life{} : entry->second;
}

void explainZombie() {
  if (!messagedZombie)
    return tellTools(nextWillAbort);
  Life life = lifeOf(messagedZombie);
  explainAbort(kTool, "the message was sent at:");
  say(kTool, "the object was freed at:");
  printStack(kTool, life.destruction);
  say(kTool, life.allocation ? "it was allocated at:" : "cannot tell where it was allocated.");
  printStack(kTool, life.allocation);
}

} // namespace

void startZombies(ToolHooks &hooks) {
  hooks.didDestroy = recordDestruction;
  hooks.didMessageZombie = [](id object) { messagedZombie = object; };
  nextWillAbort = hooks.willAbort;
  hooks.willAbort = explainZombie;
}

void recordAllocation(id object, Stack site) {
  std::lock_guard guard(recordsLock);
  lives[addressOf(object)] = {site, nullptr};
}

void recordDestruction(id object) {
  Stack stack = stackOfCaller(kDestructionFrames);
  std::lock_guard guard(recordsLock);
  lives[addressOf(object)].destruction = stack;
}

bool isZombie(id object) { return lifeOf(object).destruction; }

} // namespace herald::tools
