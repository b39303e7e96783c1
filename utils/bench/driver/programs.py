"""How each program is built under each variant."""

import os
from collections.abc import Mapping
from pathlib import Path

from .foundations import Foundation
from .generate import write_whole_run
from .model import Job, Program, Variant
from .ninja import Ninja

BENCH = Path(__file__).resolve().parent.parent
HARNESS = BENCH / "harness"
WORKLOADS = BENCH / "workloads"
PROGRAMS = BENCH / "programs"

# Where a loop or a method happens to fall in a cache line changes its time by more than some of the
# differences that we look for, so all are aligned alike.
TIMED_FLAGS = ["-O2", "-g", "-fPIC", "-falign-functions=64", "-falign-loops=64",
               "-fno-unroll-loops", "-Wall", f"-I{HARNESS}"]
ABI_FLAGS = {
    "apple": ["-fobjc-runtime=macosx-10.15", "-fblocks"],
    "gnustep": ["-fobjc-runtime=gnustep-2.2", "-fblocks"],
    "gcc": ["-fobjc-runtime=gcc"],
}
SWAPPABLE = "-l:libobjc.so.4.6"

SEND_SOURCES = ["root.m", "sends.m", "crowd.m", "caches.m"]
ALL_SOURCES = [*SEND_SOURCES, "classes.m", "objects.m", "counts.m", "arc.m", "weak.m",
               "attachments.m", "blocks.m", "reflection.m", "exceptions.m", "cxx-throw.cpp",
               "contention.m"]
ARC_SOURCES = {"arc.m"}


def abi_of(variant: Variant) -> str:
    return "apple" if variant == Variant.APPLE else "gnustep"


def binary_of(variant: Variant) -> Variant:
    return Variant.SWAPPED if variant == Variant.PEER else variant


class Builder:
    """Collects what a run needs. Each method returns a file that exists after build()."""

    def __init__(self, directory: Path, prefix: Path, foundations: Mapping[Variant, Foundation],
                 gcc: Path | None) -> None:
        self.directory = directory
        self.prefix = prefix
        self.foundations = foundations
        self.gcc = gcc
        self.ninja = Ninja(directory)

    def build(self) -> None:
        self.ninja.build()

    def launcher(self) -> Path:
        return self.link("launch", [self.harness("launch.c")], [])

    def program(self, job: Job, variant: Variant) -> Path | None:
        """None if there is no such build."""
        variant = binary_of(variant)
        name = f"{variant.value}/{job.program.value}"
        abi = abi_of(variant)
        start = [self.harness("main.c")]
        harness = [self.harness("harness.c"), self.harness("locked.c")]
        match job.program:
            case Program.EXECUTABLE:
                objects = start + harness + self.workloads(abi, ALL_SOURCES)
                return self.link(name, objects, self.runtime_flags(variant))
            case Program.LIBRARY:
                flags = ["-shared", "-Wl,-z,defs,-soname,libworkloads.so"]
                library = self.ninja.add("link", f"{variant.value}/libworkloads.so",
                                         harness + self.workloads(abi, ALL_SOURCES),
                                         flags + self.runtime_flags(variant))
                return self.link(name, [*start, library], ["-Wl,-rpath,$ORIGIN"])
            case Program.WHOLE_RUN:
                objects = self.workloads(abi, ["root.m"]) + self.whole_run(abi)
                return self.link(name, objects, self.runtime_flags(variant))
            case Program.ON_FOUNDATION if variant in self.foundations:
                return self.on_foundation(job.workload, variant)
            case Program.GCC if self.gcc:
                objects = start + harness + self.workloads("gcc", SEND_SOURCES)
                return self.link(name, objects, self.runtime_flags(variant)
                                 if variant == Variant.GCC else [str(self.gcc / "libobjc.so.4")])
        return None

    def on_foundation(self, name: str, variant: Variant) -> Path:
        """Builds as that Foundation's users would, with none of the flags that steady a loop."""
        foundation = self.foundations[variant]
        tools = foundation.compiler, [foundation.settings]
        flags = [*foundation.compile_flags, "-O2", "-g", "-Wall", "-fobjc-arc", f"-I{HARNESS}"]
        objects = [self.ninja.add("compile", f"objects/{variant.value}-programs/{source}.o",
                                  [PROGRAMS / source], flags, *tools)
                   for source in ("main.m", f"{name}.m")]
        return self.directory / self.ninja.add("link", f"{variant.value}/programs/{name}", objects,
                                               foundation.link_flags, *tools)

    def plugin(self, variant: Variant) -> Path:
        variant = binary_of(variant)
        # With no exported symbol, a copy's class can be renamed without rehashing anything.
        flags = ["-shared", f"-Wl,--version-script={WORKLOADS / 'plugin.map'}"]
        return self.link(f"{variant.value}/plugin.so",
                         self.workloads(abi_of(variant), ["plugin.m"]),
                         flags + self.runtime_flags(variant))

    def runtime_flags(self, variant: Variant) -> list[str]:
        return [f"-L{self.prefix / 'lib'}", SWAPPABLE if variant == Variant.SWAPPED else "-lobjc"]

    def link(self, name: str, objects: list[Path], flags: list[str]) -> Path:
        return self.directory / self.ninja.add("link", name, objects, ["-Wl,--as-needed", *flags])

    def harness(self, source: str) -> Path:
        return self.ninja.add("compile", f"objects/{source}.o", [HARNESS / source], TIMED_FLAGS)

    def workload(self, abi: str, source: str, flags: list[str]) -> Path:
        arc = ["-fobjc-arc"] if source in ARC_SOURCES else []
        language = flags + arc if source.endswith(".m") else []
        return self.ninja.add("compile", f"objects/{abi}/{source}.o", [WORKLOADS / source],
                              TIMED_FLAGS + language)

    def workloads(self, abi: str, sources: list[str]) -> list[Path]:
        flags = [*ABI_FLAGS[abi], f"-I{self.prefix / 'include'}"]
        return [self.workload(abi, source, flags) for source in sources]

    def whole_run(self, abi: str) -> list[Path]:
        return [self.ninja.add("compile", f"objects/{abi}/{source.name}.o", [source],
                               ["-O1", *ABI_FLAGS[abi]])
                for source in write_whole_run(self.directory / "generated")]


def plugin_directory(executable: Path) -> Path:
    return executable.parent / "plugins"


def copy_plugin(plugin: Path, count: int) -> None:
    """Makes images that differ only in their class's name, far sooner than a compiler would."""
    directory = plugin_directory(plugin)
    last = directory / f"{count - 1:04d}.so"
    if last.exists() and os.path.getmtime(last) >= os.path.getmtime(plugin):
        return
    directory.mkdir(exist_ok=True)
    image = plugin.read_bytes()
    for index in range(count):
        (directory / f"{index:04d}.so").write_bytes(
            image.replace(b"PluginNNNN", b"Plugin%04d" % index))
