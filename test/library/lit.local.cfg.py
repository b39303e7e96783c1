# These tests look at what is installed, which is the same for every ABI.
config.varies_by = ["preset"]
