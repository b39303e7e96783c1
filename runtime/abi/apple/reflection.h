// objc4's answers to reflection.
#pragma once

#include "reflection/rules.h"

namespace herald::apple {

class AppleReflection final : public Reflection {
public:
  constexpr AppleReflection()
      : Reflection({
            .roundsInstanceSize = true,
            .inheritsConformance = false,
            .inheritsDeclarations = true,
            .respondingInitializes = false,
            .typesKeepOffsets = false,
            .stopsAtNull = false,
            .voidHasSize = false,
            .layoutAccumulatesAlignment = false,
            .replacesInheritedMethods = false,
            .extendsUnregistered = false,
            .reservesIsa = true,
            .announcesRegistration = true,
            .disposesOfRegistered = true,
            .classNameOfNil = "nil",
        }) {}
};

inline constexpr AppleReflection kReflection;

} // namespace herald::apple
