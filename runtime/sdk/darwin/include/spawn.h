/* Linux's header has a field named __used, which the macro of that name would erase. */
#pragma clang system_header
#include <sys/cdefs.h>
#pragma push_macro("__used")
#undef __used
#include_next <spawn.h>
#pragma pop_macro("__used")
