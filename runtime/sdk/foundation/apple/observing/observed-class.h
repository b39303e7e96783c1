// As on a Mac, an observed object moves to a subclass, NSKVONotifying_NAME, which has the setters
// that notify. These macros point Base's code at it, in place of a hidden class for each object.
#import <objc/runtime.h>

#pragma GCC visibility push(hidden)
// Returns that subclass, and first moves the object to it if need be.
Class HeraldMakeObservable(id object);
// Returns the class that has the object's own setters.
Class HeraldUnobservedClassOf(id object);
// Moves the object back, unless a library has since moved it to a subclass of its own.
void HeraldRestoreUnobservedClass(id object);
#pragma GCC visibility pop

#define ABI_ISA(object) object_getClass(object)
#define ABI_SUPER(object) HeraldUnobservedClassOf(object)
#define object_addMethod_np(object, ...) class_addMethod(HeraldMakeObservable(object), __VA_ARGS__)
#define object_replaceMethod_np(object, ...)                                                       \
  class_replaceMethod(HeraldMakeObservable(object), __VA_ARGS__)
