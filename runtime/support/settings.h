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
  X(Pattern, trace, OBJC_TRACE_MESSAGES, "YES, or a pattern for -[Class selector]: log messages")  \
  X(Setting, profile, OBJC_PROFILE_MESSAGES, "list the busiest methods and caches at exit")        \
  X(Setting, zombies, OBJC_DEBUG_ZOMBIES,                                                          \
    "never free objects, and stop at a message to a dead one")                                     \
  X(Setting, leaks, OBJC_DEBUG_LEAKS, "list the live objects at exit, by class")                   \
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
inline bool checksLifetimes() {
  return isOn(settings.zombies) || isOn(settings.leaks) || hasMemoryChecker;
}

// Reads the meaning of a variable's text, and says whether it has one.
bool parseSetting(const char *text, Setting &setting);

void readSettings();

} // namespace herald
