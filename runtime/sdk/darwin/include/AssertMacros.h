/* Macros that test a condition or a result code, and jump to a label if it is wrong. Those without
   _Quiet also report that on standard error, if DEBUG is true. The old names without underscores,
   such as `require`, need __ASSERT_MACROS_DEFINE_VERSIONS_WITHOUT_UNDERSCORES, as on a Mac. */
#ifndef __ASSERTMACROS__
#define __ASSERTMACROS__
#pragma clang system_header

#include <stdio.h>

#ifndef DEBUG_ASSERT_PRODUCTION_CODE
#if defined(DEBUG) && DEBUG + 0
#define DEBUG_ASSERT_PRODUCTION_CODE 0
#else
#define DEBUG_ASSERT_PRODUCTION_CODE 1
#endif
#endif

#define __HERALD_REPORT(condition, message)                                                        \
  (DEBUG_ASSERT_PRODUCTION_CODE                                                                    \
       ? 0                                                                                         \
       : fprintf(stderr, "%s:%d: `%s` is false. %s\n", __FILE__, __LINE__, condition, message))
#define __HERALD_UNLESS(condition, ...)                                                            \
  do {                                                                                             \
    if (__builtin_expect(!(condition), 0)) {                                                       \
      __VA_ARGS__;                                                                                 \
    }                                                                                              \
  } while (0)

#define __Require_Action_Quiet(condition, label, action)                                           \
  __HERALD_UNLESS(condition, { action; } goto label)
#define __Require_Action_String(condition, label, action, message)                                 \
  __HERALD_UNLESS(condition, __HERALD_REPORT(#condition, message); { action; } goto label)
#define __Require_Action(condition, label, action)                                                 \
  __Require_Action_String(condition, label, action, "")
#define __Require_Quiet(condition, label) __Require_Action_Quiet(condition, label, )
#define __Require_String(condition, label, message)                                                \
  __Require_Action_String(condition, label, , message)
#define __Require(condition, label) __Require_String(condition, label, "")

#define __Require_noErr(result, label) __Require((result) == 0, label)
#define __Require_noErr_Quiet(result, label) __Require_Quiet((result) == 0, label)
#define __Require_noErr_String(result, label, message)                                             \
  __Require_String((result) == 0, label, message)
#define __Require_noErr_Action(result, label, action) __Require_Action((result) == 0, label, action)
#define __Require_noErr_Action_Quiet(result, label, action)                                        \
  __Require_Action_Quiet((result) == 0, label, action)

/* These go on after a failure. A check is not even computed in production code. */
#define __Verify(condition) __HERALD_UNLESS(condition, __HERALD_REPORT(#condition, ""))
#define __Verify_noErr(result) __Verify((result) == 0)
#if DEBUG_ASSERT_PRODUCTION_CODE
#define __Check(condition)
#else
#define __Check(condition) __Verify(condition)
#endif
#define __Check_noErr(result) __Check((result) == 0)
#define __Check_Compile_Time(condition) _Static_assert(condition, #condition)

#if __ASSERT_MACROS_DEFINE_VERSIONS_WITHOUT_UNDERSCORES
#define require(...) __Require(__VA_ARGS__)
#define require_quiet(...) __Require_Quiet(__VA_ARGS__)
#define require_string(...) __Require_String(__VA_ARGS__)
#define require_action(...) __Require_Action(__VA_ARGS__)
#define require_action_quiet(...) __Require_Action_Quiet(__VA_ARGS__)
#define require_action_string(...) __Require_Action_String(__VA_ARGS__)
#define require_noerr(...) __Require_noErr(__VA_ARGS__)
#define require_noerr_quiet(...) __Require_noErr_Quiet(__VA_ARGS__)
#define require_noerr_string(...) __Require_noErr_String(__VA_ARGS__)
#define require_noerr_action(...) __Require_noErr_Action(__VA_ARGS__)
#define require_noerr_action_quiet(...) __Require_noErr_Action_Quiet(__VA_ARGS__)
#define verify(...) __Verify(__VA_ARGS__)
#define verify_noerr(...) __Verify_noErr(__VA_ARGS__)
#define check(...) __Check(__VA_ARGS__)
#define check_noerr(...) __Check_noErr(__VA_ARGS__)
#endif

#endif
