"""Looks inside the inputs of a link, for herald-ld.

Usage: inspect_inputs.py SCRATCH

The standard input has three fields for each file, each ended by a zero byte: a number, a job and
the path. The job is 'shared' for a shared library, and those come first. It is 'bitcode' for an
object file, and for an archive it says which members are wanted: 'objc', 'categories' or 'none'.

Each line of the output is a finding and the file's number:

  required     members with Objective-C are in the folder SCRATCH/NUMBER
  optional     members with categories are there, and are named in SCRATCH/names
  categories   the file is a shared library that has categories
  arc          the file has bitcode that needs ARC's last pass
"""

import os
import re
import struct
import sys
from collections.abc import Iterator

CATEGORY_LISTS = {b"objc_catlist", b"objc_catlist2"}
CATEGORY_SYMBOL = rb"[-+]\[\w+\(\w+\) |\.objc_category_\w+|__objc_category_name_\w+"
THIN_ARCHIVE, BITCODE, ELF = b"!<thin>\n", b"BC\xc0\xde", b"\x7fELF\x02\x01"


def read(path: bytes) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def members_of(path: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yields the name and the contents of each member of an archive that may have Objective-C."""
    data, offset, long_names = read(path), len(THIN_ARCHIVE), b""
    if not (data.startswith(THIN_ARCHIVE) or b"objc" in data or b"OBJC_LABEL" in data):
        return
    while offset + 60 <= len(data):
        name, size = data[offset:offset + 16].rstrip(), int(data[offset + 48:offset + 58])
        offset += 60
        contents = data[offset:offset + size]
        is_table = name in (b"/", b"//", b"/SYM64/")
        if name == b"//":
            long_names = contents
        elif name.startswith(b"#1/"):
            length = int(name[3:])
            name, contents = contents[:length].rstrip(b"\0"), contents[length:]
        elif name.startswith(b"/") and not is_table:
            start = int(name[1:].split(b":")[0])
            name = long_names[start:long_names.index(b"\n", start)]
        name = name.removesuffix(b"/")
        if data.startswith(THIN_ARCHIVE) and not is_table:
            contents = read(os.path.join(os.path.dirname(path), name))
        else:
            offset += size + size % 2
        if not is_table:
            yield name, contents


def filled_sections(data: bytes) -> set[bytes]:
    """Returns the names of an ELF file's sections, but not of the empty ones."""
    (table,) = struct.unpack_from("<Q", data, 40)
    count, names_index = struct.unpack_from("<HH", data, 60)
    if table == 0:
        return set()

    def section(index: int) -> tuple[int, ...]:
        """Returns its name's offset, its own offset, its size and its link."""
        return struct.unpack_from("<I20xQQI", data, table + 64 * index)

    # The first entry holds the numbers that are too large for the header.
    count = count or section(0)[2]
    names = section(section(0)[3] if names_index == 0xFFFF else names_index)[1]
    starts = (names + name for name, _, size, _ in map(section, range(count)) if size)
    return {data[start:data.index(b"\0", start)] for start in starts}


def objc_in(data: bytes) -> str | None:
    """Returns 'categories' if a file has any, or else 'objc' if it has other Objective-C."""
    if b"__objc_load" in data or b"__objc_exec_class" in data:
        has_categories = b".objc_category_" in data or b"__objc_category_name_" in data
        has_classes = True
    elif data.startswith(BITCODE):
        has_categories = b"OBJC_LABEL_CATEGORY_$" in data
        has_classes = b"OBJC_LABEL_CLASS_$" in data
    elif data.startswith(ELF) and (b"objc_catlist" in data or b"objc_classlist" in data):
        sections = filled_sections(data)
        has_categories, has_classes = bool(sections & CATEGORY_LISTS), b"objc_classlist" in sections
    else:
        return None
    return "categories" if has_categories else "objc" if has_classes else None


def needs_arc_pass(data: bytes) -> bool:
    return data.startswith(BITCODE) and b"llvm.objc.clang.arc" in data


def is_linked_already(member: bytes, libraries: list[bytes]) -> bool:
    """Tells whether a shared library has the member's categories. No +load may run twice."""
    names = re.findall(CATEGORY_SYMBOL, member) if libraries else []
    return bool(names) and any(all(name in library for name in names) for library in libraries)


def inspect_archive(path: bytes, wanted: str, folder: bytes, libraries: list[bytes]) -> set[str]:
    findings = set()
    for position, (name, contents) in enumerate(members_of(path)):
        if needs_arc_pass(contents):
            findings.add("arc")
        if wanted == "none" or objc_in(contents) not in (wanted, "categories"):
            continue
        if wanted == "categories" and is_linked_already(contents, libraries):
            continue
        findings.add("required" if wanted == "objc" else "optional")
        os.makedirs(folder, exist_ok=True)
        # Members may share a name, and their order decides which category wins.
        with open(b"%s/%06d-%s" % (folder, position, os.path.basename(name)[-200:]), "wb") as file:
            file.write(contents)
        with open(os.path.dirname(folder) + b"/names", "ab") as file:
            file.write(b"%s(%s)\n" % (path, name))
    return findings


def inspect(path: bytes, job: str, folder: bytes, libraries: list[bytes]) -> set[str]:
    if job == "bitcode":
        return {"arc"} if needs_arc_pass(read(path)) else set()
    if job != "shared":
        return inspect_archive(path, job, folder, libraries)
    data = read(path)
    if not data.startswith(ELF) or objc_in(data) != "categories":
        return set()
    libraries.append(data)
    return {"categories"}


def main() -> None:
    fields = sys.stdin.buffer.read().split(b"\0")
    libraries: list[bytes] = []
    for number, job, path in zip(fields[0::3], fields[1::3], fields[2::3]):
        folder = os.fsencode(sys.argv[1]) + b"/" + number
        try:
            findings = inspect(path, job.decode(), folder, libraries)
        except (OSError, ValueError, struct.error) as error:
            sys.exit(f"herald-ld: cannot read '{os.fsdecode(path)}', which may be damaged: {error}")
        for finding in findings:
            print(finding, number.decode())


main()
