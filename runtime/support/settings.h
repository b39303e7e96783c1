// The OBJC_* environment variables. They are read once, before any image is loaded.
#pragma once

#include <cstdint>

// X(field, variable, help)
#define HERALD_SETTINGS(X)                                                                         \
  X(help, OBJC_HELP, "list these settings")                                                        \
  X(printImages, OBJC_PRINT_IMAGES, "log each image that is loaded")                               \
  X(printLoad, OBJC_PRINT_LOAD_METHODS, "log each call of +load")                                  \
  X(printInitialize, OBJC_PRINT_INITIALIZE_METHODS, "log each call of +initialize")                \
  X(printResolving, OBJC_PRINT_RESOLVED_METHODS, "log each question to a resolver")                \
  X(printClasses, OBJC_PRINT_CLASS_SETUP, "log each class at its first use")                       \
  X(printCaches, OBJC_PRINT_CACHE_SETUP, "log the growth and flushing of method caches")           \
  X(printReplaced, OBJC_PRINT_REPLACED_METHODS, "log methods that categories replace")             \
  X(printExceptions, OBJC_PRINT_EXCEPTIONS, "log each throw and catch")                            \
  X(duplicateClasses, OBJC_DEBUG_DUPLICATE_CLASSES, "FATAL: stop if two classes share a name")     \
  X(weakErrors, OBJC_DEBUG_WEAK_ERRORS, "FATAL: stop if a weak variable was overwritten")          \
  X(syncErrors, OBJC_DEBUG_SYNC_ERRORS, "log, or with FATAL stop at, a bad objc_sync_exit")        \
  X(rawIsa, OBJC_DISABLE_NONPOINTER_ISA, "keep reference counts out of the isa word")              \
  X(noTaggedPointers, OBJC_DISABLE_TAGGED_POINTERS, "refuse Apple's tagged pointer classes")       \
  X(plainTagPayloads, OBJC_DISABLE_TAG_OBFUSCATION, "leave tagged pointers' payloads readable")    \
  X(cachePolicy, OBJC_CACHE_POLICY, "classic: grow method caches by objc4's rule")

namespace herald {

enum class Setting : uint8_t { Off, On, Fatal, Classic };

struct Settings {
#define HERALD_FIELD(field, variable, help) Setting field;
  HERALD_SETTINGS(HERALD_FIELD)
#undef HERALD_FIELD
};

extern constinit Settings settings;

inline bool isOn(Setting setting) { return setting != Setting::Off; }

// The meaning of a variable's text. False if it has none.
bool parseSetting(const char *text, Setting &setting);

void readSettings();

} // namespace herald
