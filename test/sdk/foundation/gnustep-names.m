// GNUstep's macros leave their names to the program, unless it asks for them.
// RUN: %foundation_cc -fsyntax-only %s
// RUN: %foundation_cc -fsyntax-only %s -DWANTED -DHERALD_GNUSTEP_MACROS
// RUN: %foundation_cc -fsyntax-only %s -DWANTED -include GNUstepBase/GNUstep.h
// RUN: %cc -fsyntax-only %s -DWANTED $(%foundation/bin/gnustep-config --objc-flags) -MF %t.d

#import <Foundation/Foundation.h>

#ifdef WANTED
void keep(id kept, id object) {
  ASSIGN(kept, _(@"text"));
  RELEASE(RETAIN(object));
}
#else
#if defined(RELEASE) || defined(STRINGIFY) || defined(NSDebugLog) || defined(SOCKET)
#error A name is taken.
#endif
enum { DEALLOC, ENTER_POOL };
int ASSIGN(int value), RETAIN(int value), _(int value);
#endif
