"""The sources and headers that the options name."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from .errors import Failure
from .options import Options, Pattern

OBJECTIVE_C = (".m", ".mm")
CXX = (".mm", ".cc", ".cpp", ".cxx")
SOURCES = (".c", *OBJECTIVE_C, *CXX)
HEADERS = (".h", ".hh", ".hpp", ".hxx", ".inc", ".def", ".pch")
LIBRARIES = (".a", ".o", ".so")


@dataclass
class Project:
    sources: list[Path] = field(default_factory=list)
    headers: list[Path] = field(default_factory=list)
    libraries: list[Path] = field(default_factory=list)
    without_arc: set[Path] = field(default_factory=set)
    own_flags: dict[Path, list[str]] = field(default_factory=dict)


class Matcher:
    """Tests paths against patterns, and remembers which patterns have matched."""

    def __init__(self, option: str, patterns: list[Pattern], roots: list[Path]) -> None:
        self.option = option
        self.roots = roots
        self.paths = {each: os.path.realpath(each.base / each.text) for each in patterns}
        self.unused = set(patterns)

    def matches(self, path: Path) -> list[Pattern]:
        found = [pattern for pattern in self.paths if self.pattern_matches(pattern, path)]
        self.unused.difference_update(found)
        return found

    def pattern_matches(self, pattern: Pattern, path: Path) -> bool:
        if f"{path}/".startswith(self.paths[pattern] + "/"):
            return True
        # The folders above the project do not count, whatever they are called.
        glob = os.path.normpath(pattern.text).replace("[", "[[]")
        bases = [pattern.base, *(root.parent for root in self.roots)]
        return any(fnmatchcase(f"/{path}/"[len(str(base).rstrip("/")) + 1:], f"*/{glob}/*")
                   for base in bases if str(path).startswith(str(base).rstrip("/") + "/"))

    def warnings(self) -> list[str]:
        return sorted(f"{self.option}={pattern.text} matches no file" for pattern in self.unused)


def walk(folder: Path, excluded: Matcher, visited: set[Path]) -> Iterator[Path]:
    """Yields the files in and below the folder, except the hidden and the excluded."""
    if folder.resolve() in visited:
        return
    visited.add(folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or excluded.matches(path):
            continue
        if path.is_dir():
            yield from walk(path, excluded, visited)
        elif path.is_file():
            yield path


def find(options: Options, build_folder: Path) -> tuple[Project, list[str]]:
    """Returns the project, and warnings."""
    project = Project()
    excluded = Matcher("--exclude", options.excluded, options.paths)
    visited = {build_folder}
    for root in options.paths:
        if root.is_dir():
            for path in walk(root, excluded, visited):
                # That is the main function of an application or an example.
                if path.suffix in SOURCES and path.stem != "main":
                    project.sources.append(path)
                elif path.suffix.lower() in HEADERS:
                    project.headers.append(path)
        elif excluded.matches(root):
            continue
        elif root.suffix in SOURCES:
            project.sources.append(root)
            project.headers += [path for path in sorted(root.parent.iterdir())
                                if path.suffix.lower() in HEADERS and path.is_file()
                                and not excluded.matches(path)]
        elif root.suffix.lower() in HEADERS:
            project.headers.append(root)
        elif set(root.suffixes) & set(LIBRARIES):
            project.libraries.append(root)
        else:
            raise Failure(f"'{root}' is neither a folder nor a source, a header or a library")

    # A link may lead to a file that is listed already.
    project.sources = list({path.resolve(): path for path in project.sources}.values())
    project.headers = list(dict.fromkeys(project.headers))
    if not project.sources:
        raise Failure("found no source file in " + ", ".join(f"'{p}'" for p in options.paths))

    without_arc = Matcher("--no-arc", options.without_arc, options.paths)
    project.without_arc = set(filter(without_arc.matches, project.sources))
    flagged = Matcher("--flag-for", options.flagged, options.paths)
    for source in project.sources:
        project.own_flags[source] = [f for each in flagged.matches(source) for f in each.flags]
    return project, excluded.warnings() + without_arc.warnings() + flagged.warnings()
