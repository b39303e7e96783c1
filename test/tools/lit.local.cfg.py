# These tests choose their own ABIs and flags.
config.varies_by = ["preset"]
config.substitutions = [
    ("%herald_cc", "%prefix/bin/herald-cc"),
    ("%herald", "%prefix/bin/herald"),
    ("%hello", "%root/docs/examples/hello.m"),
    # Runs a command that must fail, and prints its stderr.
    ("%fails", "%root/test/tools/Inputs/expect-failure"),
]
