#include "abi/gcc/reflection.h"

#include "dispatch/initialize.h"
#include "dispatch/lookup.h"
#include "model/hierarchy.h"
#include "model/realize.h"

namespace herald::gcc {

int GccReflection::classListResult(int, int stored, int) const { return stored; }

// A class that a lookup hook supplies counts too.
bool GccReflection::isClassNameTaken(const char *name) const { return objc_getClass(name); }

bool GccReflection::acceptsMethod(IMP imp, const char *types) const {
  return imp && types && *types;
}

// No resolver is asked on behalf of a metaclass.
bool GccReflection::resolveMissingMethod(Class cls, SEL sel) const {
  if (cls->has(kMetaclass))
    return false;
  initialize(cls);
  return resolveAgain(cls, sel, kAskResolver);
}

// The resolver is asked only if the class is initialized already.
Method GccReflection::findClassMethod(Class cls, SEL sel) const {
  Class metaclass = cls->isa;
  Method method = class_getInstanceMethod(metaclass, sel);
  if (method || !metaclass->has(kInitialized) || !resolveAgain(metaclass, sel, kAskResolver))
    return method;
  return class_getInstanceMethod(metaclass, sel);
}

bool GccReflection::acceptsIvar(Class cls, const char *name, size_t size, const char *type) const {
  return name && *name && size && type && !class_getInstanceVariable(cls->superclass(), name);
}

// The caller's variable stays as it is if there is no such ivar.
void GccReflection::readNamedIvar(id object, Ivar ivar, void *&outValue) const {
  if (ivar)
    Reflection::readNamedIvar(object, ivar, outValue);
}

// GCC's library cannot make protocols, so code that asks Herald to loses nothing that it adds.
bool GccReflection::acceptsProtocolProperty(bool, bool) const { return true; }

} // namespace herald::gcc
