"""Lets clang find the project's headers as it does in Xcode.

Xcode gives clang header maps: tables from the name in an #import to a file, in which letter case
does not count. It knows the names from its project file. Here they come from the #import lines.
"""

import json
import os
import re
import struct
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from .project import Project

INCLUDE = re.compile(
    rb'(?:#[ \t]*(?:import|include)|__has_include[ \t]*\()[ \t]*([<"])([^>"\r\n\0]+)[>"]')
MODULE_IMPORT = re.compile(rb"(?:^|\r|\xef\xbb\xbf)[ \t]*@import[ \t]+(\w+)", re.MULTILINE)

# The flag that adds each map, which decides when it is searched:
#   -iquote     for "Name.h", after the including file's own folder
#   -I          for <Library/Name.h>, where the project has such a folder or umbrella header
#   -idirafter  for any other <Name.h>, which must not hide a header of the system
MAP_FLAGS = ("-iquote", "-I", "-idirafter")


def write_if_changed(file: Path, contents: bytes) -> None:
    if not file.exists() or file.read_bytes() != contents:
        file.write_bytes(contents)


def encode_header_map(entries: dict[str, str]) -> bytes:
    """Returns clang's format: a header, an open hash table, and then the strings."""
    size = 1 << (4 * len(entries)).bit_length()
    buckets = [(0, 0, 0)] * size
    # Offset 0 marks an empty bucket, and offset 1 is the empty string.
    strings = bytearray(2)

    def add(text: bytes) -> int:
        strings.extend(text + b"\0")
        return len(strings) - len(text) - 1

    for name, path in sorted(entries.items()):
        key = os.fsencode(name)
        # Whether clang's char is signed depends on the CPU that it runs on.
        sums = {sum(struct.unpack(f"{len(key)}{char}", key.lower())) for char in "bB"}
        for total in sums:
            index = total * 13 % size
            while buckets[index][0]:
                index = (index + 1) % size
            buckets[index] = (add(key), 1, add(os.fsencode(path)))
    header = struct.pack("=IHHIIII", int.from_bytes(b"hmap", "big"), 1, 0, 24 + 12 * size,
                         len(entries), size, max(map(len, entries.values()), default=0))
    return header + b"".join(struct.pack("=III", *bucket) for bucket in buckets) + strings


def likeness(name: str, header: Path) -> tuple[int, bool, bool]:
    """Ranks a header of the right file name by how well its folders fit the name too."""
    wanted, actual = name.lower().split("/")[::-1], str(header).lower().split("/")[::-1]
    common = len(os.path.commonprefix([wanted, actual]))
    return common, wanted[-1] in actual, header.name == os.path.basename(name)


class Headers:
    def __init__(self, project: Project, other_files: Iterable[Path]) -> None:
        self.by_name: dict[str, list[Path]] = defaultdict(list)
        for header in project.headers:
            self.by_name[header.name.lower()].append(header)
        self.maps: dict[str, dict[str, str]] = {flag: {} for flag in MAP_FLAGS}
        self.modules: set[str] = set()
        self.warnings: dict[str, str] = {}

        for file in [*project.sources, *project.headers, *other_files]:
            text = file.read_bytes()
            self.modules.update(name.decode() for name in MODULE_IMPORT.findall(text))
            for quote, name in INCLUDE.findall(text):
                self.add(os.fsdecode(name), quote == b'"', file)

    def add(self, name: str, is_quoted: bool, includer: Path) -> None:
        candidates = self.by_name.get(os.path.basename(name).lower())
        if not candidates or (is_quoted and os.path.exists(includer.parent / name)):
            return
        header = max(candidates, key=lambda candidate: likeness(name, candidate))
        library = name.lower().partition("/")[0]
        is_ours = "/" in name and (likeness(name, header)[1] or f"{library}.h" in self.by_name)
        flag = "-I" if is_ours else "-iquote" if is_quoted else "-idirafter"
        self.maps[flag][name] = str(header)

        for rival in candidates:
            if likeness(name, rival) == likeness(name, header) and flag != "-idirafter" \
                    and rival.read_bytes() != header.read_bytes():
                self.warnings[name] = (f"'{name}' is taken to be {header}, and not {rival}; "
                                       "--exclude leaves one out")

    def module_map(self) -> str:
        """Makes a module of each imported name for which the project has an umbrella header."""
        text = ""
        for module in sorted(self.modules):
            for umbrella in self.by_name.get(f"{module.lower()}.h", [])[:1]:
                path = json.dumps(str(umbrella), ensure_ascii=False)
                text += f"module {module} {{ umbrella header {path} export * }}\n"
        return text

    def write(self, folder: Path, stamp: Path) -> list[str]:
        """Writes the maps, and returns clang's flags. Touches the stamp if a name has moved."""
        record = folder / "headers.json"
        try:
            old = json.loads(record.read_bytes())
            has_moved = any(old[flag].get(name, path) != path
                            for flag in MAP_FLAGS for name, path in self.maps[flag].items())
        except (OSError, ValueError):
            has_moved = True
        if has_moved or not stamp.exists():
            stamp.touch()
        write_if_changed(record, json.dumps(self.maps).encode())

        flags = []
        for flag in MAP_FLAGS:
            file = folder / f"headers{flag}.hmap"
            write_if_changed(file, encode_header_map(self.maps[flag]))
            flags += [flag, str(file)]
        if self.modules:
            file = folder / "project.modulemap"
            write_if_changed(file, os.fsencode(self.module_map()))
            flags += ["-fmodules", f"-fmodule-map-file={file}", "-Wno-incomplete-umbrella"]
        return flags
