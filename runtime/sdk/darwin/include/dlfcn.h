/* Declares what a Mac gives to every program, and glibc only with _GNU_SOURCE. */
#pragma clang system_header
#include_next <dlfcn.h>

#if defined(__USE_MISC) && !defined(__USE_GNU) && !defined(HERALD_DLFCN_H)
#define HERALD_DLFCN_H

typedef struct dl_info {
  const char *dli_fname;
  void *dli_fbase;
  const char *dli_sname;
  void *dli_saddr;
} Dl_info;

int dladdr(const void *__address, Dl_info *__info);

#endif
