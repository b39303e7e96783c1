# The built-in classes export only the symbols of Apple's ABI.
config.abis = ["apple"]
