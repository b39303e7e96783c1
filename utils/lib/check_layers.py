"""Checks that each folder of runtime/ uses only itself and the folders below it.

It reads the sources' includes, and the symbols of their object files if it is given those.
"""

import argparse
import os
import re
import subprocess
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
    "objects",
    "blocks",
    "exceptions",
    "reflection",
    "classes",
    "loader",
    "abi/apple",
    "abi/gnu",
    "abi/gnustep",
    "abi/gcc",
    "startup",
    "tools",
]
# This is no layer of the runtime, and may include only the public headers.
SDK = "sdk"

# The symbols that a lower layer may use all the same, by the start of their demangled names.
HOOKS = (
    # C++ sends messages through the messengers, and caches hold their entry points.
    "objc_msgSend",
    "_objc_msgForward",
    "_herald_missPlain",
    "_herald_returnZero",
    # A block is retained and released as any object is.
    "herald::copyBlock(",
    "herald::disposeOfBlock(",
    # A dead object gets a class that is made at run time.
    "herald::zombieClassFor(",
    # The loader reads the records that the startup object lists, which are Apple's.
    "herald::recordReader",
    # The model knows two of the built-in classes, whose image registers itself as any other does.
    "OBJC_CLASS_$_Protocol",
    "_herald_extendedTagClass",
    "_herald_registerImage",
)

SOURCE_SUFFIXES = {".h", ".c", ".cpp", ".m", ".mm", ".S", ".inc", ".def"}
INCLUDE = re.compile(r'\s*#\s*(?:include|import)\s*["<]([^">]+)[">]')


def layer_of(path: Path) -> str | None:
    """Returns the layer of a path that is relative to runtime/."""
    return next((layer for layer in [*LAYERS, SDK] if path.is_relative_to(layer)), None)


def may_use(layer: str, other: str) -> bool:
    if SDK in (layer, other):
        return other in (layer, "include")
    return LAYERS.index(other) <= LAYERS.index(layer)


def include_faults(source: Path, runtime: Path) -> Iterator[str]:
    layer = layer_of(source.relative_to(runtime))
    if not layer:
        yield f"{source}: error: not in one of the layers that {Path(__file__).name} lists"
        return
    for number, line in enumerate(source.read_text().splitlines(), start=1):
        if not (include := INCLUDE.match(line)):
            continue
        # A system header such as <dispatch/dispatch.h> starts with a layer's name, but is not here.
        places = [folder / include[1] for folder in (source.parent, runtime)]
        header = next((place for place in places if place.is_file()), None)
        other = header and layer_of(Path(os.path.relpath(header, runtime)))
        if other and not may_use(layer, other):
            yield f"{source}:{number}: error: {layer}/ may not include {include[1]}"


def symbols_of(path: Path, option: str) -> list[str]:
    command = ["nm", "--demangle", "--extern-only", option, "--format=posix", str(path)]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # Every file that uses an inline function defines it, weakly.
    return re.findall(r"^(.+) [UTDBR](?: [0-9a-f]*)* *$", listing, re.MULTILINE)


def symbol_faults(objects: Path, runtime: Path) -> Iterator[str]:
    # The build leaves the object file of a source behind when that is deleted.
    files = {
        path: source
        for path in sorted(objects.rglob("*.o"))
        if (runtime / (source := path.relative_to(objects).with_suffix(""))).exists()
    }
    if not files:
        yield f"{objects}: error: there are no object files"
    definers = {
        symbol: layer_of(source)
        for path, source in files.items()
        for symbol in symbols_of(path, "--defined-only")
    }
    for path, source in files.items():
        layer = layer_of(source)
        for symbol in symbols_of(path, "--undefined-only"):
            other = definers.get(symbol)
            if layer and other and not may_use(layer, other) and not symbol.startswith(HOOKS):
                yield f"{runtime / source}: error: {layer}/ may not use {symbol}, from {other}/"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtime", type=Path, help="the runtime/ folder")
    parser.add_argument("objects", type=Path, nargs="?", help="a like folder of object files")
    options = parser.parse_args()
    runtime = options.runtime
    sources = sorted(path for path in runtime.rglob("*") if path.suffix in SOURCE_SUFFIXES)
    if not sources:
        parser.error(f"there are no sources in {runtime}")
    faults = [fault for source in sources for fault in include_faults(source, runtime)]
    if options.objects:
        faults += symbol_faults(options.objects, runtime)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
