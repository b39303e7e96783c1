// Foundation's allocation counts include the objects that the runtime would make by itself.
// EXTENDS: NSDebug.m
// WRAPS: GSDebugAllocationActive

#import "lifetimes.h"

BOOL GSDebugAllocationActive(BOOL isActive) {
  if (isActive)
    HeraldWatchLifetimes();
  return base_GSDebugAllocationActive(isActive);
}
