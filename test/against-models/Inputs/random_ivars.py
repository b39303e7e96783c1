"""Prints classes with random ivars, and for each a structure with the same members."""

import random
import sys

TYPES = ["char", "short", "int", "long", "float", "double", "long double", "id", "Mixed", "Wide"]

random.seed(int(sys.argv[1]))
members: list[list[str]] = []
checks = []
for index in range(40):
    parent = random.randrange(-1, index)
    own = {
        f"v{index}_{number}": random.choice(TYPES) + " {}" + random.choice(["", "", "[3]"]) + ";"
        for number in range(random.randrange(7))
    }
    declarations = [pattern.format(name) for name, pattern in own.items()]
    members.append((members[parent] if parent >= 0 else []) + declarations)
    superclass = f"C{parent}" if parent >= 0 else "TestRoot"
    print(f"@interface C{index} : {superclass} {{ @public {' '.join(declarations)} }} @end")
    print(f"@implementation C{index} @end")
    print(f"typedef struct {{ Class isa; {' '.join(members[index])} }} S{index};")
    checks.append(f"START(C{index}, {superclass})")
    checks += [f"IVAR(C{index}, S{index}, {name})" for name in own]
    checks.append(f"FINISH(S{index})")
print("#define ALL_CHECKS", *checks)
