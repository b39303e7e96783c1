// The entry of libherald-tools.so.
#include "tools/base/rebinding.h"
#include "tools/base/stacks.h"
#include "tools/base/symbols.h"
#include "tools/crashes.h"
#include "tools/lifetimes/watch.h"
#include "tools/profile/sampler.h"

namespace herald::tools {
namespace {

constexpr Lock *kLocks[] = {&symbolsLock, &recordsLock, &privateHeapLock};

void lockAll() {
  for (Lock *lock : kLocks)
    lock->lock();
  Lock::isForking = true;
}

void unlockAll() {
  Lock::isForking = false;
  for (Lock *lock : kLocks)
    lock->unlock();
}

void connect(const RuntimeServices &services) {
  static constinit std::once_flag once;
  std::call_once(once, [&] {
    runtime = &services;
    addForkHandlers(lockAll, unlockAll, unlockAll);
  });
}

ToolHooks start(const ToolRequest &request) {
  ToolHooks hooks{};
  startStacks();
  if (request.backtraces)
    startBacktraces(hooks);
  // The reports come at exit in the opposite order, so the profile has no time of the other's.
  if (request.leaks || request.zombies)
    watchLifetimes(request, hooks);
  if (request.profile)
    startProfile(request.flameGraph);
  rebindImages();
  hooks.didLoadImages = rebindImages;
  return hooks;
}

void describeCode(const void *returnAddress, objc_code_description &description) {
  const Symbol &symbol = symbolAt(addressOf(returnAddress) - 1);
  uintptr_t start = symbol.function.empty() ? symbol.imageStart : symbol.functionStart;
  description = {symbol.image.c_str(), symbol.function.c_str(), addressOf(returnAddress) - start,
                 symbol.file.c_str(), symbol.line};
}

} // namespace

extern "C" [[gnu::visibility("default")]] const ToolLibrary _herald_toolLibrary{connect, start,
                                                                                describeCode};

} // namespace herald::tools
