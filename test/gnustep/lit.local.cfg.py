config.abis = ["gnustep", "gnustep1", "gcc"]
