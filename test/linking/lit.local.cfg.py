config.varies_by = ["preset", "abi"]
config.linkers = ["bfd", "gold", "lld", "mold"]

# The program in Inputs/ prints the same lines however it is linked.
check_program = "FileCheck %S/Inputs/main.m --match-full-lines --implicit-check-not='{{.}}'"
config.substitutions = [
    ("%sources", "%S/Inputs/base.m %S/Inputs/main.m %support"),
    ("%check_program", check_program),
]
