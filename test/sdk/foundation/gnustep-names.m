// GNUstep's macros for ownership work, but those whose names Mac code uses are there only on request.
// RUN: %foundation_cc -fno-objc-arc %s %foundation_libs -o %t && %run %t | %check
// RUN: %foundation_cc -fsyntax-only %s
// RUN: %foundation_cc -fsyntax-only %s -DRELEASE=1 -DOWN_RELEASE
// RUN: %foundation_cc -fsyntax-only %s -DWANTED -DHERALD_GNUSTEP_MACROS
// RUN: %cc -fsyntax-only %s -DWANTED $(%foundation/bin/gnustep-config --objc-flags) -MF %t.d

#import <Foundation/Foundation.h>

#if defined(OWN_RELEASE)
_Static_assert(RELEASE == 1, "The program's own macro stays.");
#else
#if defined(WANTED) != defined(RELEASE) || defined(WANTED) != defined(STRINGIFY) ||                \
    defined(WANTED) != defined(NSDebugLog) || defined(SOCKET)
#error A name is taken, or missing.
#endif

int main(void) {
  id kept = nil, object = [NSObject new];
  ASSIGN(kept, object);
  RELEASE(RETAIN(object));
  RELEASE(object);
  printf("owners: %ld\n", (long)CFGetRetainCount((__bridge CFTypeRef)kept)); // CHECK: owners: 1
  DESTROY(kept);
}
#endif
