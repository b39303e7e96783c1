# A user's program under a checker, on the ordinary runtime.
config.varies_by = ["preset", "abi"]
config.substitutions = [
    # The support code is compiled again, so that the checker sees it.
    ("%checked", "%clang -g %root/test/support/test.m %link"),
    ("%valgrind", "valgrind --quiet --error-exitcode=1 --leak-check=full --fair-sched=yes"
     " --suppressions=%prefix/share/herald/herald.supp"),
]
# Another clang's sanitizers would look for a symbolizer of their own version.
for checker in ("ASAN", "LSAN"):
    config.environment[f"{checker}_SYMBOLIZER_PATH"] = "/usr/lib/llvm-19/bin/llvm-symbolizer"
