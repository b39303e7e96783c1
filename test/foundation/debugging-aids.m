// Foundation's zombies, counts and checks see the objects that the runtime would handle alone.
// REQUIRES: apple
// RUN: %build_with_foundation -fno-objc-arc && %run %t | %check
// RUN: env NSZombieEnabled=YES %run %t zombie 2>&1 | FileCheck %s --check-prefix=ZOMBIE

#import "mortal.h"

int main(int argc, char **argv) {
  @autoreleasepool {
    if (argc > 1) {
      Mortal *mortal = newMortal(1);
      Mortal *associated = newMortal(2);
      objc_setAssociatedObject(mortal, "key", associated, OBJC_ASSOCIATION_RETAIN);
      [associated release];
      [mortal release];
      fprintf(stderr, "alive: %d\n", liveMortals); // ZOMBIE: alive: 0
      [mortal number]; // ZOMBIE: -[Mortal number]: message sent to deallocated instance
      return 0;
    }
    GSDebugAllocationActive(YES);
    [newMortal(1) release];
    newMortal(2);
    print(@"%d of %d", GSDebugAllocationCount(Mortal.class), GSDebugAllocationTotal(Mortal.class));
    // CHECK: 1 of 2

    [NSAutoreleasePool enableRelease:NO];
    @autoreleasepool {
      [newMortal(3) autorelease];
    }
    [NSAutoreleasePool enableRelease:YES];
    print(@"alive: %d", liveMortals); // CHECK: alive: 2

    [NSObject enableDoubleReleaseCheck:YES];
    Mortal *overReleased = [[newMortal(4) autorelease] autorelease];
    print(@"%@", raisedBy(^{
            [overReleased autorelease];
          })); // CHECK: NSGenericException
    [overReleased retain];
  }
}
