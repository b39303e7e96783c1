/* Linux's header has a field named __unused, which the macro of that name would erase. */
#pragma clang system_header
#include <sys/cdefs.h>
#pragma push_macro("__unused")
#undef __unused
#include_next <asm/ucontext.h>
#pragma pop_macro("__unused")
