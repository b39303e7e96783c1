# These tests exercise the runtime, and the level of the program itself makes no difference.
config.varies_by = ["preset", "abi"]
