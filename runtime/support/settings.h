// The OBJC_* environment variables. They are read once, before any image is loaded.
#pragma once

#include "support/checkers.h"
#include "support/report.h"

#include <cstdint>

// X(type, field, variable, help)
#define HERALD_SETTINGS(X)                                                                         \
  X(Setting, help, OBJC_HELP, "list these settings")                                               \
  X(Setting, printImages, OBJC_PRINT_IMAGES, "log each image that is loaded")                      \
  X(Setting, printLoad, OBJC_PRINT_LOAD_METHODS, "log each call of +load")                         \
  X(Setting, printInitialize, OBJC_PRINT_INITIALIZE_METHODS, "log each call of +initialize")       \
  X(Setting, printResolving, OBJC_PRINT_RESOLVED_METHODS, "log each question to a resolver")       \
  X(Setting, printClasses, OBJC_PRINT_CLASS_SETUP, "log each class at its first use")              \
  X(Setting, printCaches, OBJC_PRINT_CACHE_SETUP, "log the growth and flushing of method caches")  \
  X(Setting, printReplaced, OBJC_PRINT_REPLACED_METHODS, "log methods that categories replace")    \
  X(Setting, printExceptions, OBJC_PRINT_EXCEPTIONS, "log each throw and catch")                   \
  X(Setting, printPools, OBJC_PRINT_POOL_HIGHWATER, "log each new peak of autoreleased objects")   \
  X(Path, logFile, OBJC_LOG_FILE, "a file: add the logs and reports to it, in place of stderr")    \
  X(Setting, backtraces, OBJC_PRINT_BACKTRACES, "show the stack at a crash or uncaught exception") \
  X(Pattern, trace, OBJC_TRACE_MESSAGES, "YES, or a pattern for -[Class selector]: log messages")  \
  X(Setting, profileTime, OBJC_PROFILE_TIME, "list the methods that take the most CPU time")       \
  X(Path, flameGraph, OBJC_FLAME_GRAPH, "a file: profile, and draw the result there as SVG")       \
  X(Setting, profile, OBJC_PROFILE_MESSAGES, "count the sends and the caches' events")             \
  X(Setting, zombies, OBJC_DEBUG_ZOMBIES,                                                          \
    "never free objects, and stop at a message to a dead one")                                     \
  X(Setting, leaks, OBJC_DEBUG_LEAKS, "list unreachable objects at exit; FATAL also fails")        \
  X(Setting, missingPools, OBJC_DEBUG_MISSING_POOLS,                                               \
    "log, or with FATAL stop at, an autorelease with no pool")                                     \
  X(Setting, duplicateClasses, OBJC_DEBUG_DUPLICATE_CLASSES,                                       \
    "FATAL: stop if two classes share a name")                                                     \
  X(Setting, weakErrors, OBJC_DEBUG_WEAK_ERRORS, "FATAL: stop if a weak variable was overwritten") \
  X(Setting, syncErrors, OBJC_DEBUG_SYNC_ERRORS,                                                   \
    "log, or with FATAL stop at, a bad objc_sync_exit")                                            \
  X(Setting, rawIsa, OBJC_DISABLE_NONPOINTER_ISA, "keep reference counts out of the isa word")     \
  X(Setting, noTaggedPointers, OBJC_DISABLE_TAGGED_POINTERS,                                       \
    "refuse Apple's tagged pointer classes")                                                       \
  X(Setting, plainTagPayloads, OBJC_DISABLE_TAG_OBFUSCATION,                                       \
    "leave tagged pointers' payloads readable")                                                    \
  X(Setting, cachePolicy, OBJC_CACHE_POLICY, "classic: grow method caches by objc4's rule")

namespace herald {

enum class Setting : uint8_t { Off, On, Fatal, Classic };

// A pattern is null when its setting is off.
using Pattern = const char *;

// A path is absolute, since the program may change its folder. It is null when it is not set.
struct Path {
  const char *text;
};

struct Settings {
#define HERALD_FIELD(Type, field, variable, help) Type field;
  HERALD_SETTINGS(HERALD_FIELD)
#undef HERALD_FIELD
};

extern constinit Settings settings;

inline bool isOn(Setting setting) { return setting != Setting::Off; }

// Follows the report of a misuse.
inline void stopIfFatal(Setting setting, const char *variable) {
  if (setting == Setting::Fatal)
    fatal("stopping, because %s is FATAL.", variable);
}

// Says whether every object must be made and freed by the slow way, which tells lifetime_checks.h.
inline bool checksLifetimes() { return isOn(settings.zombies) || hasMemoryChecker; }

// Reads the meaning of a variable's text, and says whether it has one.
bool parseSetting(const char *text, Setting &setting);

void readSettings();

} // namespace herald
