"""The test suite's configuration. utils/test sets the parameters; README.md explains the rest."""

import os
import sys

config.name = "herald"
config.suffixes = [".m", ".mm", ".test"]
config.excludes = ["Inputs", "support"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = lit_config.params.get("output") or os.path.join(
    os.path.dirname(config.test_source_root), "build", "test"
)
config.environment["PATH"] += os.pathsep + "/usr/lib/llvm-19/bin"
config.environment["LC_ALL"] = "C"
# The caller's library path would outrank the programs' own, and could swap the runtime.
config.environment.pop("LD_LIBRARY_PATH", None)

sys.path.insert(0, os.path.join(config.test_source_root, "support"))
import matrix  # noqa: E402

config.test_format = matrix.MatrixTest(matrix.choose_configurations(lit_config))
lit_config.local_config_names = ["lit.local.cfg.py"]

# A folder's lit.local.cfg.py may change these four. Its tests run once for each combination of
# what it varies by, under the ABIs and presets that it lists, and with each of its linkers.
config.varies_by = ["preset", "abi", "opt"]
config.abis = list(matrix.RUNTIMES)
config.presets = [each.preset for each in config.test_format.configurations]
config.linkers = ["lld"]
