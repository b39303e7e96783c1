# The parsers are the same for every ABI.
config.varies_by = ["preset"]
