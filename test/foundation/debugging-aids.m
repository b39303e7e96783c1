// Foundation's zombies and allocation counts see the objects that the runtime would handle alone.
// REQUIRES: apple
// RUN: %build_with_foundation -fno-objc-arc && %run %t | %check
// RUN: env NSZombieEnabled=YES %run %t zombie 2>&1 | FileCheck %s --check-prefix=ZOMBIE

#import "mortal.h"

int main(int argc, char **argv) {
  @autoreleasepool {
    if (argc > 1) {
      Mortal *mortal = newMortal(1);
      [mortal release];
      [mortal number]; // ZOMBIE: -[Mortal number]: message sent to deallocated instance
      return 0;
    }
    GSDebugAllocationActive(YES);
    [newMortal(1) release];
    newMortal(2);
    print(@"%d of %d", GSDebugAllocationCount(Mortal.class), GSDebugAllocationTotal(Mortal.class));
    // CHECK: 1 of 2
  }
}
