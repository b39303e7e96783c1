# The examples are written for the ABI that utils/run uses.
config.varies_by = ["preset"]
config.abis = ["apple"]
