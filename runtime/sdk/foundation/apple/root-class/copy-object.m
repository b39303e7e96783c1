// A copy of an object starts with one owner. Base copies the isa, and with it the original's count.
// REPLACES: NSCopyObject.m

#import <Foundation/Foundation.h>

NSObject *NSCopyObject(NSObject *object, NSUInteger extraBytes, NSZone *zone) {
  id copy = object_copy(object, extraBytes);
  if (copy)
    GSDebugAllocationAdd(object_getClass(copy), copy);
  return copy;
}
