# These tests choose their own ABIs and flags. Each works on a copy of the prefix, in a path with a
# space, which shows that a prefix can be moved.
config.varies_by = ["preset"]
config.substitutions = [
    ("%set_up", "rm -rf %t && split-file %s %t && cd %t && cp -a %prefix %moved && cp %hello ."),
    ("%moved", "'%t/moved prefix'"),
    ("%hello", "%root/docs/examples/hello.m"),
    # The program must take the runtime from the copy.
    ("%uses_copy", "grep 'libobjc.so.4.6 => .*/moved prefix/'"),
]
