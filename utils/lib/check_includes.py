"""Checks that each folder of runtime/ includes only from itself and from the folders below it."""

import argparse
import os
import re
import sys
from pathlib import Path
from typing import Iterator

# From the bottom layer to the top.
LAYERS = [
    "include",
    "support",
    "cache",
    "model",
    "dispatch",
    "asm",
    "memory",
    "exceptions",
    "reflection",
    "loader",
    "classes",
    "gnustep",
    "startup",
]
SOURCE_SUFFIXES = {".h", ".c", ".cpp", ".m", ".mm", ".S", ".inc", ".def"}
INCLUDE = re.compile(r'\s*#\s*(?:include|import)\s*["<]([^">]+)[">]')


def layer_of(header: str, source: Path, runtime: Path) -> str:
    """Returns the first folder of the header's path inside runtime/."""
    beside = source.parent / header
    path = beside if beside.exists() else runtime / header
    return Path(os.path.relpath(path, runtime)).parts[0]


def find_faults(source: Path, runtime: Path) -> Iterator[str]:
    layer = source.relative_to(runtime).parts[0]
    if layer not in LAYERS:
        yield f"{source}: error: not in one of the layers that {Path(__file__).name} lists"
        return
    higher = LAYERS[LAYERS.index(layer) + 1:]
    for number, line in enumerate(source.read_text().splitlines(), start=1):
        include = INCLUDE.match(line)
        # A system header such as <memory> shares its name with a layer, but is in no folder.
        if include and "/" in include[1] and layer_of(include[1], source, runtime) in higher:
            yield f"{source}:{number}: error: {layer}/ includes {include[1]}, from a higher layer"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtime", type=Path, help="the runtime/ folder")
    runtime = parser.parse_args().runtime
    sources = sorted(path for path in runtime.rglob("*") if path.suffix in SOURCE_SUFFIXES)
    if not sources:
        parser.error(f"there are no sources in {runtime}")
    faults = [fault for source in sources for fault in find_faults(source, runtime)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
