// Moves a property's value into an object and out again, for key-value coding.
#pragma once

#import "common/types/type.h"

#import <objc/runtime.h>

// The types are the getter's, and start with its result.
HERALD_PRIVATE id HeraldValueOfGetter(id object, SEL getter, const char *types);

// Whether key-value coding can reach an instance variable of this type.
static inline BOOL HeraldCanBox(const char *encoding) {
  return encoding && *encoding && *HeraldUnqualified(encoding) != _C_BFLD;
}

HERALD_PRIVATE id HeraldValueOfIvar(id object, Ivar ivar);
