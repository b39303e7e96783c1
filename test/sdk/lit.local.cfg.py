# The SDK's other parts are built with Foundation, for Apple's ABI alone.
import os

lit_config.load_config(
    config, os.path.join(config.test_source_root, "foundation", "lit.local.cfg.py")
)
config.abis = ["apple"]
