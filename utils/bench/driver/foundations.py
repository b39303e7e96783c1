"""The Foundations that the whole programs are built on."""

import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import BenchError
from .model import Variant


@dataclass(frozen=True)
class Foundation:
    compiler: Path | None  # None stands for plain clang.
    compile_flags: list[str]
    link_flags: list[str]
    settings: Path  # A file that changes when the way to build does.


def ask(*command: str | Path) -> list[str]:
    return shlex.split(subprocess.check_output(command, text=True))


def find_foundations(prefixes: Sequence[Path], peer: Path | None) -> dict[Variant, Foundation]:
    """Herald's prefixes build the variants of their ABIs, and the peer's the swapped one."""
    found = {}
    for prefix in prefixes:
        settings = prefix / "lib/pkgconfig/herald-foundation.pc"
        if not settings.is_file():
            raise BenchError(f"{prefix} has no Foundation; make one with utils/foundation")
        variant = Variant(ask("pkg-config", "--variable=abi", settings)[0])
        if variant in found:
            raise BenchError("give --foundation once for each ABI")
        flags = ["-framework", "Foundation"]
        found[variant] = Foundation(prefix / "bin/herald-cc", flags, flags, settings)
    if peer and (tool := peer / "bin/gnustep-config").is_file():
        # The rest of its flags are for warnings, and for its makefiles' own folders.
        flags = [flag for flag in ask(tool, "--objc-flags")
                 if flag.startswith(("-D", "-f", "-I/", "-pthread"))]
        found[Variant.SWAPPED] = Foundation(None, flags, ask(tool, "--base-libs"), tool)
    return found
