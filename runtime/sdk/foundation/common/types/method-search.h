// Searches of every method in the process, for facts that only some method's types hold.
#pragma once

#import "type.h"

#import <objc/runtime.h>

// Visits the instance methods and the class methods of every class.
HERALD_PRIVATE void HeraldEnumerateMethods(void (^visit)(Method method));

// The size of a structure or a union, from the frame offsets of the methods that take one. It is 0
// if there is no such method, or they disagree.
HERALD_PRIVATE size_t HeraldSizeAsArgument(const char *encoding);

// Lets HeraldSizeAsArgument use the types of a method that no class here need have, such as one of
// a remote object. They must never be freed.
HERALD_PRIVATE void HeraldRememberMethodTypes(const char *methodTypes);

// Whether a method's frame offsets are a compiler's. The offsets in a string that a program puts
// together are often those of another CPU, or arbitrary.
HERALD_PRIVATE BOOL HeraldHasTrueOffsets(const char *methodTypes);
