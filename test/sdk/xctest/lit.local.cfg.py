# %xctest builds a test file as a program of tests. %outcomes keeps what is steady in its report.
# %herald_test is the command, with its cache among the test's own files.
config.substitutions = [
    ("%xctest", "%foundation/bin/herald-cc -g -Wall -Werror -fobjc-arc -framework XCTest -o %t %s"),
    ("%outcomes", "sed -E -f %S/Inputs/outcomes.sed"),
    ("%herald_test", "env XDG_CACHE_HOME=%t.cache %foundation/bin/herald test"),
] + config.substitutions
config.recursiveExpansionLimit = 6
