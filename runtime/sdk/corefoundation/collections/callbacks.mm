// The callbacks for objects.

#import "callbacks.h"

static const void *retainObject(CFAllocatorRef, const void *object) { return CFRetain(object); }

static void releaseObject(CFAllocatorRef, const void *object) { CFRelease(object); }

static const void *copyObject(CFAllocatorRef, const void *object) { return [(id)object copy]; }

#define FOR_OBJECTS(retain) 0, retain, releaseObject, CFCopyDescription, CFEqual
const CFArrayCallBacks kCFTypeArrayCallBacks = {FOR_OBJECTS(retainObject)};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {FOR_OBJECTS(retainObject)};
const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {FOR_OBJECTS(retainObject), CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {FOR_OBJECTS(copyObject),
                                                                      CFHash};
const CFSetCallBacks kCFTypeSetCallBacks = {FOR_OBJECTS(retainObject), CFHash};
const CFSetCallBacks kCFCopyStringSetCallBacks = {FOR_OBJECTS(copyObject), CFHash};
const CFBagCallBacks kCFTypeBagCallBacks = {FOR_OBJECTS(retainObject), CFHash};
const CFBagCallBacks kCFCopyStringBagCallBacks = {FOR_OBJECTS(copyObject), CFHash};

static CFComparisonResult compareStrings(const void *first, const void *second, void *) {
  return CFStringCompare((CFStringRef)first, (CFStringRef)second, 0);
}

const CFBinaryHeapCallBacks kCFStringBinaryHeapCallBacks = {0, retainObject, releaseObject,
                                                            CFCopyDescription, compareStrings};

namespace herald {

Callbacks::Callbacks() : Callbacks(&kCFTypeSetCallBacks) {}

NSString *Callbacks::describe(const void *value) const {
  NSString *text = describe_ ? [(NSString *)describe_(value) autorelease] : nil;
  return text ?: [NSString stringWithFormat:@"<0x%lx>", (unsigned long)value];
}

bool Callbacks::retainsObjects() const { return retain_ == retainObject; }

bool Callbacks::suitsArray() const {
  return retainsObjects() && release_ == releaseObject && equal_ == CFEqual;
}

void Mutations::note() {
  if (forbidden)
    [NSException raise:NSInternalInconsistencyException
                format:@"a mutating method was sent to an immutable collection"];
  ++count;
}

} // namespace herald
