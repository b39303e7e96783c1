config.varies_by = ["preset", "abi"]
# The test's program, as the launcher's last arguments.
config.substitutions = [
    ("%program", "%root/test/tools/Inputs/relay %run %t"),
    *config.substitutions,
]
