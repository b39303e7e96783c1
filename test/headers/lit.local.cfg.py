config.varies_by = ["preset", "abi"]

strict = "-fsyntax-only -Wall -Wextra -Wundef -Wshadow -Werror"
config.substitutions = [
    ("%strict", strict),
    # Prints an #include line for each installed header.
    ("%include_lines", r"find %prefix/include -name '*.h' -printf '#include <%%P>\\n' | sort"),
]
