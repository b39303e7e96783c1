// libobjc2's answers to reflection.
#pragma once

#include "reflection/rules.h"

namespace herald::gnustep {

class GnustepReflection final : public Reflection {
public:
  constexpr GnustepReflection()
      : Reflection({
            .roundsInstanceSize = false,
            .inheritsConformance = true,
            .inheritsDeclarations = false,
            .respondingInitializes = false,
            .typesKeepOffsets = false,
            .stopsAtNull = true,
            .voidHasSize = false,
            .layoutAccumulatesAlignment = false,
            .replacesInheritedMethods = false,
            .extendsUnregistered = true,
            .reservesIsa = true,
            .announcesRegistration = true,
            .disposesOfRegistered = true,
            .classNameOfNil = nullptr,
        }) {}

  int classListResult(int total, int stored, int capacity) const override;
  bool acceptsMethod(IMP imp, const char *types) const override;
  Method findClassMethod(Class cls, SEL sel) const override;
  bool acceptsIvar(Class cls, const char *name, size_t size, const char *type) const override;
  void readNamedIvar(id object, Ivar ivar, void *&outValue) const override;
  void writeNamedIvar(id object, Ivar ivar, void *value,
                      objc_ivar_memory_management_t ifUnknown) const override;
  Vector<objc_property_attribute_t> arrangeAttributes(PropertyAttributes given) const override;
  const char *endOfAttribute(const char *text) const override;
  char *copyImpliedAttribute(objc_property_t property, const char *name) const override;
  bool acceptsProtocolProperty(bool isRequired, bool isInstance) const override;
};

inline constexpr GnustepReflection kReflection;

} // namespace herald::gnustep
