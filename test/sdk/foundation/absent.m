// What Base declares but does not do is an error at compile time, with or without ARC.
// RUN: not %foundation_cc -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: not %foundation_cc -fsyntax-only -fno-objc-arc %s 2>&1 | FileCheck %s

#import <Foundation/Foundation.h>

void use(NSDateFormatter *formatter) {
  // CHECK: error: 'NSXPCConnection' is unavailable: Herald's Foundation does not implement it
  [NSXPCConnection class];
  // CHECK: error: 'setGeneratesCalendarDates:' is unavailable
  formatter.generatesCalendarDates = YES;
}
