// Reflection: where the dialects' reflection functions give different answers.
//
// The functions in this folder do the work, and ask here what differs. Each virtual function has
// objc4's behaviour, which abi/gnustep and abi/gcc override.
#pragma once

#include "model/class.h"

namespace herald {

using PropertyAttributes = std::span<const objc_property_attribute_t>;

// These are the differences that a value can state. Each comment says what true means.
struct ReflectionRules {
  // Looking

  // class_getInstanceSize rounds the size up to a whole word.
  bool roundsInstanceSize;
  // class_conformsToProtocol searches the superclasses too.
  bool inheritsConformance;
  // A search for a property goes on to superclasses, and one in a protocol to its parents.
  bool inheritsDeclarations;
  // class_respondsToSelector runs +initialize, and does not ask the resolver.
  bool respondingInitializes;
  // The type of a method's result or argument ends with its frame offset.
  bool typesKeepOffsets;
  // Any function that is given a null argument returns zero and changes nothing.
  bool stopsAtNull;

  // Type encodings

  // objc_sizeof_type gives 1 for void.
  bool voidHasSize;
  // objc_layout_structure_get_info gives the strictest alignment so far, and not the member's own.
  bool layoutAccumulatesAlignment;

  // Changing

  // class_replaceMethod changes an inherited method in its own class, and does not override it.
  bool replacesInheritedMethods;
  // A class or a protocol may inherit from one that is not yet registered.
  bool extendsUnregistered;
  // A new root class has room for its isa before any ivar is added.
  bool reservesIsa;
  // Dialect::didLoad() hears of a class that is registered at run time.
  bool announcesRegistration;
  // objc_disposeClassPair takes a registered class, as well as one under construction.
  bool disposesOfRegistered;

  // object_getClassName gives this for nil.
  const char *classNameOfNil;
};

class Reflection : public ReflectionRules {
public:
  // Classes

  // Returns what objc_getClassList does when it has stored some of all the classes in the buffer.
  virtual int classListResult(int total, int /*stored*/, int /*capacity*/) const { return total; }
  // Says whether a new class is refused this name.
  virtual bool isClassNameTaken(const char *name) const;

  // Methods

  // Says whether a method may be added with this code and these types.
  virtual bool acceptsMethod(IMP, const char * /*types*/) const { return true; }
  // Lets the resolver add a method that class_getInstanceMethod has missed. Says whether it did.
  virtual bool resolveMissingMethod(Class cls, SEL sel) const;
  // Does the work of class_getClassMethod, whose arguments are not null.
  virtual Method findClassMethod(Class cls, SEL sel) const;

  // Ivars

  // Says whether the class may gain this ivar, provided that it has none of that name itself.
  virtual bool acceptsIvar(Class, const char * /*name*/, size_t, const char * /*type*/) const {
    return true;
  }
  // Gives the caller of object_getInstanceVariable its value. The ivar is null if there is none.
  virtual void readNamedIvar(id object, Ivar ivar, void *&outValue) const;
  // Stores what the caller of object_setInstanceVariable passed. The ivar is not null.
  virtual void writeNamedIvar(id object, Ivar ivar, void *value,
                              objc_ivar_memory_management_t ifUnknown) const;

  // Properties and protocols

  // Returns the attributes that a property is to record, out of those that a caller passed.
  virtual Vector<objc_property_attribute_t> arrangeAttributes(PropertyAttributes given) const {
    return {given.begin(), given.end()};
  }
  // Returns the end of the attribute at which this part of a property's string starts.
  virtual const char *endOfAttribute(const char *text) const { return strchrnul(text, ','); }
  // Returns a copy of the value of an attribute that the property does not record, or null.
  virtual char *copyImpliedAttribute(objc_property_t, const char * /*name*/) const {
    return nullptr;
  }
  // Says whether protocol_addProperty records a property of this kind.
  virtual bool acceptsProtocolProperty(bool isRequired, bool /*isInstance*/) const {
    return isRequired;
  }

protected:
  explicit constexpr Reflection(ReflectionRules rules) : ReflectionRules(rules) {}
  ~Reflection() = default;
};

// Returns the rules that answer questions about a realized class.
inline const Reflection &reflectionOf(const ClassData &data) { return *data.dialect->reflection; }

// Returns the rules that answer the questions that concern no class.
inline const Reflection &processReflection() { return *processDialect().reflection; }

} // namespace herald
