"""Usage: mend_headers.py HEADERS INSTALLED FOLDER

Makes in INSTALLED the headers that programs see, from Base's in HEADERS and ours in FOLDER.
README.md describes what ours may say. A file that comes out the same as before is not written.
"""
import re
import shutil
import sys
import tempfile
from pathlib import Path

from interfaces import MEMBER, edited, interfaces_of
from modernize import expand_generics, modernize
from source_text import (METHOD_OR_FUNCTION, MendError, apply_patch, read, without_comments,
                         write_if_changed)

SECTION = re.compile(r"^// EXTENDS: (.*)\n", re.M)
DIRECTIVE = re.compile(r"^// (ABSENT|REMOVES|HIDES): (.*)\n", re.M)
DEFINITION = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)(?:.*\\\n)*.*\n", re.M)
EXPORT = re.compile(r"\bGS_EXPORT\s[^;(#]*?(\w+)\s*(\([^;]*)?;")
GUARD = re.compile(r"\s*#\s*if(ndef\s+| *!\s*defined *\(?)(\w+)\)?\s*#\s*define\s+\2\b")
ABSENT = " HERALD_ABSENT"


class Directives:
    """What our headers ask to have done to Base's declarations."""

    def __init__(self) -> None:
        # For each macro, class, function, constant or `-[Class selector]`, its kind of directive.
        self.kinds: dict[str, str] = {}
        # The names that must turn up in Base's headers, each with the file that gives it.
        self.unseen: dict[str, Path] = {}

    def collect(self, path: Path, text: str) -> None:
        for kind, names in DIRECTIVE.findall(text):
            if METHOD_OR_FUNCTION.sub("", names).strip():
                sys.exit(f"{path}: error: this is not a list of names: {names}")
            for name in METHOD_OR_FUNCTION.findall(names):
                self.kinds[name] = kind
                self.unseen[name] = path
        for macro in DEFINITION.findall(text):
            self.kinds[macro] = "REMOVES"
        for interface in interfaces_of(text):
            for member in interface.members:
                for selector in member.selectors:
                    self.kinds[method_name(interface.name, selector)] = "REMOVES"

    def kind_of(self, name: str) -> str | None:
        self.unseen.pop(name, None)
        return self.kinds.get(name)

    def change_macro(self, definition: re.Match[str]) -> str:
        kind = self.kind_of(definition[1])
        if kind == "HIDES":
            return f"#ifdef HERALD_GNUSTEP_MACROS\n{definition[0]}#endif\n"
        return "" if kind else definition[0]

    def apply(self, text: str) -> str:
        text = DEFINITION.sub(self.change_macro, text)
        edits = []
        for interface in interfaces_of(text):
            if interface.category is None and self.kind_of(interface.name) == "ABSENT":
                edits.append((interface.start, interface.start, ABSENT + "\n"))
            for member in interface.members:
                kinds = {self.kind_of(method_name(interface.name, selector))
                         for selector in member.selectors}
                if "REMOVES" in kinds:
                    edits.append((member.start, member.end, ""))
                elif "ABSENT" in kinds:
                    edits.append((member.end - 1, member.end - 1, ABSENT))
        for symbol in EXPORT.finditer(without_comments(text)):
            if (kind := self.kind_of(symbol[1])) == "ABSENT":
                edits.append((symbol.end() - 1, symbol.end() - 1, ABSENT))
            elif kind == "REMOVES":
                edits.append((*symbol.span(), ""))
        return self.spread_absence(edited(text, edits))

    def spread_absence(self, text: str) -> str:
        """What takes or gives an instance of an absent class is absent too."""
        return edited(text, [
            (member.end() - 1, member.end() - 1, ABSENT)
            for member in MEMBER.finditer(without_comments(text))
            if "ABSENT" in map(self.kinds.get, re.findall(r"(\w+) ?\*", member[0]))])


def method_name(cls: str, selector: str) -> str:
    return f"{selector[0]}[{cls} {selector[1:]}]"


def extended(text: str, addition: str) -> str:
    """The addition goes inside the guard against a second inclusion, if there is one."""
    code = without_comments(text)
    end = len(text)
    if GUARD.match(code):
        end = [each.start() for each in re.finditer(r"^[ \t]*#\s*endif", code, re.M)][-1]
    return f"{text[:end]}\n{addition}\n{text[end:]}"


def mended_headers(tree: Path, folder: Path) -> dict[str, str]:
    for patch in sorted(folder.rglob("*.patch")):
        try:
            apply_patch(patch, tree)
        except MendError as error:
            sys.exit(f"{patch}: error: {error}")
    ours = {path: read(path) for path in sorted(folder.rglob("*.h"))}
    directives = Directives()
    for path, text in ours.items():
        directives.collect(path, text)

    headers = {}
    for path in tree.rglob("*.h"):
        text = directives.apply(expand_generics(read(path)))
        headers[str(path.relative_to(tree))] = (
            modernize(text) if path.parent.name == "Foundation" else text)
    for name, path in directives.unseen.items():
        sys.exit(f"{path}: error: Base's headers do not declare {name}")

    sections = {path: SECTION.split(DIRECTIVE.sub("", text)) for path, text in ours.items()}
    for path, (opening, *rest) in sections.items():
        if not rest and without_comments(opening).strip():
            headers[f"Foundation/{path.name}"] = opening
    for path, (_, *rest) in sections.items():
        for name, addition in zip(rest[::2], rest[1::2]):
            name = name if "/" in name else f"Foundation/{name}"
            if name not in headers:
                sys.exit(f"{path}: error: there is no header {name}")
            headers[name] = extended(headers[name], addition)
    return headers


def main() -> None:
    base, installed, folder = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("Foundation", "GNUstepBase", "CoreFoundation"):
            shutil.copytree(base / name, Path(scratch, name),
                            ignore=shutil.ignore_patterns("config.h"))
        headers = mended_headers(Path(scratch), folder)
    for name, text in headers.items():
        write_if_changed(installed / name, f"#pragma clang system_header\n{text}".encode("latin-1"))
    for path in installed.rglob("*.h"):
        if str(path.relative_to(installed)) not in headers:
            path.unlink()


main()
