# Each test names its ABIs. %image compiles its PLUGIN part, with a root class of its own, for the
# one that follows.
config.varies_by = ["preset"]
config.substitutions = [
    (
        "%image",
        "%clang -DPLUGIN -DTestRoot=OtherRoot -fPIC -shared -Wl,-Bsymbolic"
        " %s %S/../support/test.m %link -lobjc -o %t.so",
    )
]
