"""Usage: index_headers.py STAGE PREFIX

Writes module maps and a header map for the headers in STAGE/include, which will be PREFIX/include.

A Mac's submodules, such as Foundation.NSString, are here other names for the whole module. Clang
looks a name up in a header map without regard to case, and the map is searched last of all.
"""
import re
import struct
import sys
from pathlib import Path

# The folders under PREFIX that programs have on their include path.
ROOTS = ["include", "include/darwin"]
FORWARDERS = "share/herald/any-case"
OBJECTIVE_C = ["objc", "objc-api", "runtime", "message", "NSObjCRuntime", "NSObject", "objc-auto",
               "objc-exception", "objc-runtime", "objc-sync"]
LIBXML2 = ["tree", "parser", "HTMLparser", "HTMLtree", "xmlreader", "xmlwriter", "xmlerror",
           "xmlstring", "xpath", "xpathInternals"]


def write_if_changed(path: Path, content: bytes) -> None:
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def aliases(module: str, names: list[str]) -> str:
    """A name with dots stands for nested submodules."""
    text = ""
    for first in sorted({name.partition(".")[0] for name in names}):
        inner = [name.partition(".")[2] for name in names if name.startswith(f"{first}.")]
        text += f'  module "{first}" {{ export {module}\n{aliases(module, inner)}  }}\n'
    return text


def submodule_of(header: str) -> str:
    return re.sub(r"[-+]", "_", header.removesuffix(".h")).replace("/", ".")


def darwin_module(shims: Path) -> str:
    headers = re.findall(r"#include <(.*)>", (shims / "Darwin.h").read_text())
    names = [group + submodule_of(header) for header in headers for group in ("", "C.", "POSIX.")]
    names += [submodule_of(header).replace("mach.", "Mach.") for header in headers]
    return (f'module Darwin [system] {{\n  header "{shims.name}/Darwin.h"\n  export *\n'
            f'{aliases("Darwin", names)}}}\n')


def module(name: str, root: Path, shims: Path, headers: list[str], is_owner: bool = True) -> str:
    """To include a header that a module owns is to import the module."""
    includes = [f"{shims.name}/Darwin.h", *headers]
    write_if_changed(shims / f"{name}.h",
                     "".join(f"#include <{header}>\n" for header in includes).encode())
    shim = "../" * (len(root.parts) - len(shims.parent.parts)) + f"{shims.name}/{name}.h"
    listed = "".join(f'  header "{header}"\n' for header in [shim, *(headers * is_owner)])
    names = [submodule_of(Path(header).name) for header in headers]
    return f"module {name} [system] {{\n{listed}  export *\n{aliases(name, names)}}}\n"


def framework_modules(root: Path, shims: Path) -> str:
    """A framework is a folder with a capital letter and a header of its own name."""
    text = ""
    for folder in sorted(root.glob("[A-Z]*")):
        umbrella = folder / f"{folder.name}.h"
        if umbrella.is_file() and not (folder / "module.modulemap").exists():
            # A header that warns against itself must not be part of every import.
            others = {each for each in folder.glob("*.h") if b"#warning" not in each.read_bytes()}
            headers = [umbrella, *sorted(others - {umbrella})]
            text += module(folder.name, root, shims,
                           [str(header.relative_to(root)) for header in headers])
    return text


def header_map(paths: dict[str, str]) -> bytes:
    """The format is a header, a hash table with linear probing, and then the strings."""
    size = 1 << (2 * len(paths)).bit_length()
    buckets = [(0, 0, 0)] * size
    strings = b"\0"
    for name, path in paths.items():
        index = sum(name.lower().encode()) * 13 % size
        while buckets[index][0]:
            index = (index + 1) % size
        key = name.encode() + b"\0"
        # A value is a prefix and a suffix. The key's own end serves as an empty suffix.
        buckets[index] = (len(strings), len(strings) + len(key), len(strings) + len(key) - 1)
        strings += key + path.encode() + b"\0"
    table = b"".join(struct.pack("<3I", *bucket) for bucket in buckets)
    longest = max(len(path.encode()) for path in paths.values())
    return struct.pack("<4s2H4I", b"pamh", 1, 0, 24 + len(table), len(paths), size,
                       longest) + table + strings


def main() -> None:
    stage, prefix = map(Path, sys.argv[1:])
    include = stage / "include"
    shims = include / "herald-modules"
    basics = (darwin_module(shims)
              + module("ObjectiveC", include, shims, [f"objc/{name}.h" for name in OBJECTIVE_C])
              + module("os", include, shims, ["os/lock.h", "os/log.h"], is_owner=False)
              + module("zlib", include, shims, ["zlib.h"], is_owner=False)
              + module("SQLite3", include, shims, ["sqlite3.h"], is_owner=False)
              + module("libxml2", include, shims, [f"libxml/{name}.h" for name in LIBXML2],
                       is_owner=False)
              + 'extern module Dispatch "dispatch/module.modulemap"\n')
    paths: dict[str, str] = {}
    for name in ROOTS:
        root = stage / name
        modules = (basics if root == include else "") + framework_modules(root, shims)
        write_if_changed(root / "module.modulemap", modules.encode())
        for header in sorted(root.rglob("*.h")):
            # Clang may not know the module of a header that it finds through the map, so the map
            # leads to a header that imports the real one.
            spelling = header.relative_to(root)
            write_if_changed(stage / FORWARDERS / spelling,
                             f"#pragma clang system_header\n#import <{spelling}>\n".encode())
            paths[str(spelling)] = str(prefix / FORWARDERS / spelling)
    write_if_changed(include / "any-case.hmap", header_map(paths))


main()
