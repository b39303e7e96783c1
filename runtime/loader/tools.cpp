#include "loader/tools.h"

#include "model/hierarchy.h"
#include "model/object.h"
#include "objects/lifetime_checks.h"
#include "objects/weak.h"
#include "support/loaded_object.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/tool_interface.h"

#include <climits>
#include <cstdio>
#include <dlfcn.h>
#include <unistd.h>

namespace herald {
namespace {

Method findMethodWithCode(const void *code) REQUIRES(modelLock) {
  Method found = nullptr;
  forEachRealizedClass([&](Class cls) {
    cls->data().methods.forEach([&](objc_method &method) {
      if (!found && reinterpret_cast<void *>(method.code()) == code)
        found = &method;
    });
  });
  return found;
}

bool nameMethod(const void *code, char *name, size_t size) UNCHECKED_LOCKING {
  // The lock's holder may be waiting for the code that a signal has interrupted.
  constexpr int kMostMilliseconds = 100;
  bool wasHeld = modelLock.isHeldByThisThread();
  for (int waited = 0; !wasHeld && !modelLock.tryLock(); usleep(1000))
    if (++waited == kMostMilliseconds)
      return false;
  Method method = findMethodWithCode(code);
  if (method)
    snprintf(name, size, "%c[%s %s]", signOf(method->owner), nameOf(method->owner),
             nameOf(method->key));
  if (!wasHeld)
    modelLock.unlock();
  return method;
}

void makeZombie(id object) {
  isaWordOf(object).store(bitsOf(asObject(zombieClassFor(object))), std::memory_order_relaxed);
}

constexpr RuntimeServices kServices{report, nameMethod, makeZombie, clearWeakReferences};

// Opens the library that lies beside the runtime's. If it cannot, it gives null and says why.
const ToolLibrary *openTools(const char *&reason) {
  std::optional<LoadedObject> runtime = LoadedObject::containing(&toolHooks);
  const char *ownPath = runtime && !runtime->isExecutable() ? runtime->path() : "";
  const char *slash = strrchr(ownPath, '/');
  if (!slash) {
    reason = "the runtime is linked into the program. Link it to the shared library";
    return nullptr;
  }
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%.*s/libherald-tools.so", static_cast<int>(slash - ownPath),
           ownPath);
  void *library = openLibrary(path, RTLD_NOW);
  const auto *tools =
      static_cast<const ToolLibrary *>(library ? dlsym(library, kToolLibrarySymbol) : nullptr);
  if (tools)
    tools->connect(kServices);
  else
    reason = dlerror();
  return tools;
}

} // namespace

void startTools() {
  ToolRequest request{.backtraces = isOn(settings.backtraces),
                      .zombies = isOn(settings.zombies),
                      .leaks = isOn(settings.leaks),
                      .failsOnLeaks = settings.leaks == Setting::Fatal,
                      .profile = isOn(settings.profileTime) || settings.flameGraph.text,
                      .flameGraph = settings.flameGraph.text,
                      .hasMemoryChecker = hasMemoryChecker};
  if (!request.backtraces && !request.zombies && !request.leaks && !request.profile)
    return;
  const char *reason = nullptr;
  if (const ToolLibrary *tools = openTools(reason)) {
    toolHooks = tools->start(request);
    // The search for leaks needs of objects just what another checker's does.
    hasMemoryChecker |= request.leaks;
    return;
  }
  if (request.failsOnLeaks)
    fatal("cannot look for leaks: %s.", reason);
  if (request.leaks)
    report("LEAKS: cannot look for leaks: %s.", reason);
  if (request.zombies)
    report("ZOMBIES: cannot tell where objects were allocated and freed: %s.", reason);
  if (request.profile)
    report("PROFILE: cannot take samples: %s.", reason);
}

} // namespace herald

using namespace herald;

BOOL objc_describeCode_np(const void *returnAddress, objc_code_description *outDescription) {
  static constinit std::atomic<const ToolLibrary *> opened = nullptr;
  const ToolLibrary *tools = opened;
  if (const char *reason = nullptr; !tools)
    opened = tools = openTools(reason);
  if (tools)
    tools->describeCode(returnAddress, *outDescription);
  return tools != nullptr;
}
