// A program in C needs no Objective-C and no pool, and CFSTR is a constant there too.
// RUN: %cc -Wall -Werror -I%S/Inputs %s -o %t $(pkg-config --cflags --libs \
// RUN:   %foundation/lib/pkgconfig/herald-foundation.pc) && %run %t 2>&1 | %check
// CHECK: all held

#include "expect.h"

static const CFStringRef kNames[] = {CFSTR("one"), CFSTR("zwölf")};

static void stop(CFRunLoopTimerRef timer, void *info) { CFRunLoopStop(CFRunLoopGetCurrent()); }

int main(void) {
  CFArrayRef names = CFArrayCreate(NULL, (const void **)kNames, 2, &kCFTypeArrayCallBacks);
  EXPECT_CREATED(CFStringCreateByCombiningStrings(NULL, names, CFSTR("+")), CFSTR("one+zwölf"));
  EXPECT_CREATED(CFStringCreateWithFormat(NULL, NULL, CFSTR("%@ %d"), kNames[0], 2),
                 CFSTR("one 2"));
  EXPECT(CFSwapInt32HostToBig(0x01020304) == 0x04030201);
  EXPECT(CFConvertDoubleHostToSwapped(1).v == 0xf03f);

  CFRunLoopAddTimer(CFRunLoopGetCurrent(), CFRunLoopTimerCreate(NULL, 0, 0, 0, 0, stop, NULL),
                    kCFRunLoopCommonModes);
  EXPECT(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1000, false) == kCFRunLoopRunStopped);
  return finish();
}
