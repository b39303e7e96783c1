"""Usage: mend.py BASE MENDED FOLDER...

Copies the source of GNUstep Base from BASE to MENDED, changed as the mends in the folders ask.
README.md describes the kinds of mend. A file that comes out the same as before is not written, so
that the build compiles only what an edit has touched.
"""
import re
import shutil
import sys
import tempfile
from pathlib import Path

from source_text import (METHOD_OR_FUNCTION, MendError, apply_patch, read, selector_of,
                         without_comments, write_if_changed)

FOLDERS = ["Headers", "Source", "Tools"]
DIRECTIVE = re.compile(r"^// (EXTENDS|REPLACES|WRAPS): (.*)$", re.M)
# Base starts each definition at the margin, and ends it with a brace there.
BODY = r"\{(?:[^\n]*\}[ \t]*$|.*?^\})"
METHOD = re.compile(rf"^(?P<sign>[-+])\s*(?P<head>[^{{;]*);?\s*(?P<body>{BODY})", re.M | re.S)
IMPLEMENTATION = re.compile(r"@implementation\s+(\w+).*?^@end", re.M | re.S)
# Base itself is compiled without warnings, and our code is not.
WARNINGS = """
#pragma clang diagnostic error "-Wall"
#pragma clang diagnostic error "-Wobjc-method-access"
#pragma clang diagnostic error "-Wincompatible-pointer-types"
#pragma clang diagnostic error "-Wint-conversion"
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"
"""


def find_methods(code: str, name: str) -> list[re.Match[str]]:
    cls, selector = name[2:-1].split()
    return [method
            for block in IMPLEMENTATION.finditer(code) if block[1] == cls
            for method in METHOD.finditer(code, block.start(), block.end())
            if method["sign"] == name[0] and selector_of(method["head"]) == selector]


def find_functions(code: str, name: str) -> list[re.Match[str]]:
    pattern = rf"^(?:\w[^\n(=;]*[\s*])?(?P<head>{name})\s*\([^{{;]*\)\s*(?P<body>{BODY})"
    return list(re.finditer(pattern, code, re.M | re.S))


def remove(text: str, definition: re.Match[str], is_method: bool) -> str:
    """A function leaves its prototype behind, and the lines that follow keep their numbers."""
    start = definition.start() if is_method else definition.start("body")
    filler = ("" if is_method else ";") + "\n" * text.count("\n", start, definition.end())
    return text[:start] + filler + text[definition.end():]


def rename(text: str, definition: re.Match[str], is_method: bool) -> str:
    """A function's callers go on using the old name, so that keeps a prototype."""
    if is_method:
        result_type = re.match(r"\((?:[^()]|\([^()]*\))*\)\s*|", definition["head"])
        name = definition.start("head") + (result_type.end() if result_type else 0)
        return f"{text[:name]}base_{text[name:]}"
    name = definition.start("head")
    prototype = " ".join(definition.string[definition.start():definition.start("body")].split())
    before = text[:definition.start()]
    # The result's type may have a line to itself.
    type_start = before.rfind("\n", 0, -1) + 1 if name == definition.start() else len(before)
    result = " ".join(definition.string[type_start:name].split())
    return (f"{text[:name]}{prototype[name - definition.start():]}; {result} base_{text[name:]}")


def declare(text: str, method: re.Match[str]) -> str:
    """Base may declare a method nowhere else, and its callers would take the result for an id."""
    block = next(each for each in IMPLEMENTATION.finditer(method.string)
                 if each.end() > method.start())
    head = " ".join(method["head"].split())
    interface = f"@interface {block[1]} (Mended{method.start()}) {method['sign']} {head}; @end "
    return text[:block.start()] + interface + text[block.start():]


def extend(source: Path, mend: Path, directives: list[tuple[str, str]]) -> None:
    text = read(source)
    for kind, names in directives:
        for name in METHOD_OR_FUNCTION.findall(names):
            is_method = name.endswith("]")
            found = (find_methods if is_method else find_functions)(without_comments(text), name)
            if not found:
                raise MendError(f"{source.name} does not define {name}, or another mend has it")
            for definition in reversed(found):
                text = (remove if kind == "REPLACES" else rename)(text, definition, is_method)
            if is_method:
                text = declare(text, found[0])
    source.write_bytes(f'{text}{WARNINGS}#include "'.encode("latin-1") + bytes(mend) + b'"\n')


def apply(mend: Path, tree: Path) -> bool:
    """Returns whether the mend is now part of Base's source."""
    if mend.suffix == ".patch":
        apply_patch(mend, tree)
        return True

    # Each EXTENDS line after the first would compile the mend a second time.
    directives = DIRECTIVE.findall(read(mend))
    if not directives:
        return False
    (kind, name), *rest = directives
    source = tree / "Source" / name
    if not source.is_file() or kind == "WRAPS" or any(each == "EXTENDS" for each, _ in rest):
        raise MendError("its first directive, and no other, must name a file of Base's Source/")
    if kind == "REPLACES":
        source.write_text("")
    extend(source, mend, rest)
    return True


def main() -> None:
    base, mended, *folders = map(Path, sys.argv[1:])
    mends = [mend for pattern in ("*.patch", "*.m") for folder in folders
             for mend in sorted(folder.rglob(pattern))]
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        for folder in FOLDERS:
            shutil.copytree(base / folder, tree / folder)
        separate = []
        for mend in mends:
            try:
                if not apply(mend, tree):
                    separate.append(mend)
            except MendError as error:
                sys.exit(f"{mend}: error: {error}")
        for path in tree.rglob("*"):
            if path.is_file():
                write_if_changed(mended / path.relative_to(tree), path.read_bytes())
    print(*separate, sep=";", end="")


main()
