// The answers of GCC's library to reflection.
#pragma once

#include "reflection/rules.h"

namespace herald::gcc {

class GccReflection final : public Reflection {
public:
  constexpr GccReflection()
      : Reflection({
            .roundsInstanceSize = false,
            .inheritsConformance = false,
            .inheritsDeclarations = false,
            .respondingInitializes = true,
            .typesKeepOffsets = true,
            .stopsAtNull = false,
            .voidHasSize = true,
            .layoutAccumulatesAlignment = true,
            .replacesInheritedMethods = true,
            .extendsUnregistered = false,
            .reservesIsa = false,
            .announcesRegistration = false,
            .disposesOfRegistered = false,
            .classNameOfNil = "Nil",
        }) {}

  int classListResult(int total, int stored, int capacity) const override;
  bool isClassNameTaken(const char *name) const override;
  bool acceptsMethod(IMP imp, const char *types) const override;
  bool resolveMissingMethod(Class cls, SEL sel) const override;
  Method findClassMethod(Class cls, SEL sel) const override;
  bool acceptsIvar(Class cls, const char *name, size_t size, const char *type) const override;
  void readNamedIvar(id object, Ivar ivar, void *&outValue) const override;
  bool acceptsProtocolProperty(bool isRequired, bool isInstance) const override;
};

inline constexpr GccReflection kReflection;

} // namespace herald::gcc
