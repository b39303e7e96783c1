// Darwin's headers and Linux's can be mixed in any language and order, and glibc's own signatures
// keep their meaning. The list of Darwin's headers is made from the folder, so that it is complete.
// RUN: cd %root/runtime/sdk/darwin/include && find * -name '*.h' -not -path 'asm/*' \
// RUN:   -not -path 'linux/*' | sort | sed 's/.*/#include <&>/' > %t.h
// DEFINE: %{compile} = %foundation_cc -Wno-unused-command-line-argument -fsyntax-only \
// DEFINE:   -DDARWIN_HEADERS='"%t.h"'
// RUN: %{compile} -x c %s
// RUN: %{compile} -DDARWIN_FIRST -D_GNU_SOURCE -D_FORTIFY_SOURCE=2 -x c %s
// RUN: %{compile} -DDARWIN_FIRST -std=c11 -D_XOPEN_SOURCE=700 -x c %s
// RUN: %{compile} -x objective-c %s
// RUN: %{compile} -x objective-c++ %s -DDARWIN_FIRST
// RUN: %{compile} -x c++ %s -std=c++20
// RUN: %if libc++ %{ %{compile} -x objective-c++ %s -stdlib=libc++ %}
// RUN: %if libc++ %{ %{compile} -x c++ %s -stdlib=libc++ -DDARWIN_FIRST %}

#ifdef DARWIN_FIRST
#include DARWIN_HEADERS
#endif
#include "linux-headers.h"
#include DARWIN_HEADERS

#include <linux/icmp.h>

#ifdef __APPLE__
#error "Linux's headers would take the system for Darwin."
#endif

// These structures have fields named __used and __unused.
static_assert(offsetof(posix_spawn_file_actions_t, __actions) == 8, "");
static_assert(offsetof(struct icmphdr, un.frag.mtu) == 6, "");

void useLinuxSignatures(char *text, int (*compare)(const void *, const void *, void *)) {
  ssize_t (*get)(const char *, const char *, void *, size_t) = getxattr;
  get(text, "user.name", text, 1);
  setxattr(text, "user.name", text, 1, XATTR_CREATE);
#ifdef _GNU_SOURCE
  pthread_setname_np(pthread_self(), "name");
  qsort_r(text, 1, 1, compare, NULL);
#endif
}
