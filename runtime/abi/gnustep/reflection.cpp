#include "abi/gnustep/reflection.h"

#include "model/object.h"
#include "model/type_encoding.h"

#include <algorithm>
#include <objc/encoding.h>

namespace herald::gnustep {

int GnustepReflection::classListResult(int total, int stored, int capacity) const {
  return capacity == 0 ? total : stored;
}

bool GnustepReflection::acceptsMethod(IMP imp, const char *types) const { return imp && types; }

Method GnustepReflection::findClassMethod(Class cls, SEL sel) const {
  return class_getInstanceMethod(cls->isa, sel);
}

// An inherited ivar's name is refused too, and so is a second ivar with an empty name.
bool GnustepReflection::acceptsIvar(Class cls, const char *name, size_t, const char *type) const {
  return name && type && !class_getInstanceVariable(*name ? cls->superclass() : cls, name);
}

// The caller gets the ivar's address.
void GnustepReflection::readNamedIvar(id object, Ivar ivar, void *&outValue) const {
  outValue = ivar ? static_cast<void *>(ivarAt(object, ivar->offset)) : nullptr;
}

// The caller passes the address of the value, which may be of any type.
void GnustepReflection::writeNamedIvar(id object, Ivar ivar, void *value,
                                       objc_ivar_memory_management_t ifUnknown) const {
  if (ivar->type[0] == _C_ID)
    Reflection::writeNamedIvar(object, ivar, *static_cast<id *>(value), ifUnknown);
  else
    memcpy(static_cast<void *>(ivarAt(object, ivar->offset)), value, objc_sizeof_type(ivar->type));
}

// Only the known attributes are kept, in a fixed order, and each goes by its first letter.
Vector<objc_property_attribute_t>
GnustepReflection::arrangeAttributes(PropertyAttributes given) const {
  Vector<objc_property_attribute_t> kept;
  for (const char *name : {"T", "R", "&", "C", "W", "D", "N", "G", "S", "V"}) {
    auto found = std::ranges::find(given, *name, [](const auto &one) { return *one.name; });
    if (found != given.end())
      kept.push_back({name, found->value ? found->value : ""});
  }
  return kept;
}

// A type may hold commas, as that of a vector or a C++ template does.
const char *GnustepReflection::endOfAttribute(const char *text) const {
  bool hasType = text[0] == 'T' && text[1] != ',';
  return strchrnul(hasType ? skipType(text + 1) : text, ',');
}

// Every property has a getter and a setter, whether or not its declaration names them.
char *GnustepReflection::copyImpliedAttribute(objc_property_t property, const char *name) const {
  if (*name == 'G')
    return copyString(property->name);
  if (*name != 'S')
    return nullptr;
  if (char *readOnly = property_copyAttributeValue(property, "R")) {
    free(readOnly);
    return copyString(sel_getName(nullptr));
  }
  constexpr std::string_view kVerb = "set";
  auto *setter = static_cast<char *>(allocate(kVerb.size() + strlen(property->name) + sizeof ":"));
  char *noun = std::ranges::copy(kVerb, setter).out;
  stpcpy(stpcpy(noun, property->name), ":");
  if (*noun >= 'a' && *noun <= 'z')
    *noun += 'A' - 'a';
  return setter;
}

bool GnustepReflection::acceptsProtocolProperty(bool, bool isInstance) const { return isInstance; }

} // namespace herald::gnustep
