# These tests choose their own compiler and flags.
config.varies_by = ["preset"]
