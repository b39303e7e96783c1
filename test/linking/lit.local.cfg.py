import subprocess

config.varies_by = ["preset", "abi"]
config.linkers = ["bfd", "gold", "lld", "mold"]

# Debian 13's mold has faults of its own, which the tests that meet them describe.
if "mold 2.37." in subprocess.getoutput("mold --version"):
    config.available_features.add("mold-2.37")

# The program in Inputs/ prints the same lines however it is linked.
check_program = "FileCheck %S/Inputs/main.m --match-full-lines --implicit-check-not='{{.}}'"
clang = "clang-" + lit_config.params.get("clang", "19")
abi = "%if gnustep %{-fobjc-runtime=gnustep-2.2%}%if gnustep1 %{-fobjc-runtime=gnustep-1.9%}"
abi += "%if gcc %{-fobjc-runtime=gcc%}"
linker = "".join(f"%if {name} %{{{name}%}}" for name in config.linkers)
config.recursiveExpansionLimit = 3
config.substitutions = [
    ("%sources", "%S/Inputs/base.m %S/Inputs/main.m %support"),
    ("%check_program", check_program),
    ("%herald_cc", f"env HERALD_CLANG={clang} %prefix/bin/herald-cc {abi} -fuse-ld={linker}"),
]
