// All that the runtime and libherald-tools.so know of each other, beyond the public headers. The
// two are installed together, so this is no ABI.
#pragma once

#include <cstddef>
#include <objc/objc-tools.h>

namespace herald {

// What the settings ask for.
struct ToolRequest {
  bool backtraces, zombies, leaks, failsOnLeaks, profile;
  // This is null if no flame graph is wanted.
  const char *flameGraph;
  // A sanitizer or valgrind owns the heap.
  bool hasMemoryChecker;
};

// What the runtime does for the tools.
struct RuntimeServices {
  [[gnu::format(printf, 1, 2)]] void (*report)(const char *format, ...);
  // Writes the -[Class selector] whose code starts here, if there is one. It is safe in a signal
  // handler.
  bool (*nameMethod)(const void *code, char *name, size_t size);
  // Makes every later message to a dead object, whose memory the caller keeps, a fatal error.
  void (*makeZombie)(id object);
  void (*clearWeakReferences)(id object);
};

// What the tools want to be told. Each is null while no tool needs it.
struct ToolHooks {
  // The object lies in the last memory that this thread has allocated.
  void (*didAllocate)(id object);
  void (*didDestroy)(id object);
  // The fatal error for this message comes next.
  void (*didMessageZombie)(id object);
  // A fatal error has been reported.
  void (*willAbort)();
  void (*willThrow)(id exception);
  void (*didNotCatch)(id exception);
  void (*didLoadImages)();
  // The thread enters, or leaves, a +load or +initialize.
  void (*setsUpClass)(bool isEntering);
};

// These are set before the first image is loaded, and never change.
extern constinit ToolHooks toolHooks;

template <typename... Arguments> void tellTools(void (*hook)(Arguments...), Arguments... values) {
  if (hook) [[unlikely]]
    hook(values...);
}

struct ClassSetupScope {
  ClassSetupScope() { tellTools(toolHooks.setsUpClass, true); }
  ~ClassSetupScope() { tellTools(toolHooks.setsUpClass, false); }
};

// The tool library exports only this, under the name below.
struct ToolLibrary {
  // This comes first, and may come again.
  void (*connect)(const RuntimeServices &services);
  ToolHooks (*start)(const ToolRequest &request);
  void (*describeCode)(const void *returnAddress, objc_code_description &description);
};

constexpr char kToolLibrarySymbol[] = "_herald_toolLibrary";

} // namespace herald
