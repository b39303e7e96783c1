"""A build file for Ninja, which does the caching."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from . import BenchError

RULES = """\
rule compile
  command = $compiler $flags -MD -MF $out.d -c $in -o $out
  description = compiling $out
  depfile = $out.d
  deps = gcc
rule link
  command = $compiler -Wl,--dependency-file=$out.d $in $flags -o $out
  description = linking $out
  depfile = $out.d
  deps = gcc
"""
COMPILERS = {"compile": ["clang-19"], "link": ["clang++-19", "-fuse-ld=lld"]}


def escape(path: Path) -> str:
    return str(path).replace("$", "$$").replace(" ", "$ ").replace(":", "$:")


def words(arguments: Sequence[str]) -> str:
    return shlex.join(arguments).replace("$", "$$")


class Ninja:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.edges: dict[str, str] = {}

    def add(self, rule: str, output: str, inputs: Sequence[Path], flags: Sequence[str],
            compiler: Path | None = None, settings: Sequence[Path] = ()) -> Path:
        """Returns the output's path relative to the build directory. The settings are files that
        the compiler reads without reporting it."""
        files = [*map(escape, inputs), "|", *map(escape, settings)]
        command = [str(compiler)] if compiler else COMPILERS[rule]
        self.edges[output] = (f"build {output}: {rule} {' '.join(files)}\n"
                              f"  compiler = {words(command)}\n  flags = {words(flags)}\n")
        return Path(output)

    def build(self) -> None:
        (self.directory / "build.ninja").write_text(RULES + "".join(self.edges.values()))
        # Ninja's progress is one line on a terminal, but a line for each file in a log.
        quiet = [] if sys.stderr.isatty() else ["--quiet"]
        if subprocess.run(["ninja", *quiet], cwd=self.directory, stdout=sys.stderr).returncode:
            raise BenchError("could not build the workloads; --variants can leave some out")
