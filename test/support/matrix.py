"""A lit format that runs each test once in every configuration: build, ABI, level and linker."""

import ctypes.util
import copy
import dataclasses
import functools
import itertools
import os
import platform
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Any, Iterator

import lit.formats
import lit.Test

SUPPORT = Path(__file__).resolve().parent
ROOT = SUPPORT.parent.parent
HOST_CPU = platform.machine()

RUNTIMES = {
    "apple": "macosx-10.15",
    "gnustep": "gnustep-2.2",
    "gnustep1": "gnustep-1.9",
    "gcc": "gcc",
}
CHECK_PREFIXES = {
    "apple": ["APPLE"],
    "gnustep": ["GNU", "GNUSTEP"],
    "gnustep1": ["GNU", "GNUSTEP"],
    "gcc": ["GNU", "GCC"],
}
OLD_ABIS = ["gnustep1", "gcc"]
SANITIZERS = {
    "asan": ["-fsanitize=address"],
    # An IMP is called through a cast, by design.
    "ubsan": ["-fsanitize=undefined", "-fno-sanitize=function", "-fno-sanitize-recover=all"],
    "tsan": ["-fsanitize=thread"],
}

# Return addresses are still signed, but not by Arm's cipher, which makes each call far slower.
EMULATED_CPU = "max,pauth-impdef=on"

# Ends a program that hangs. It is far above what any test needs, and is no measure of speed.
HANG_LIMIT_SECONDS = 120


@functools.cache
def optional_tools() -> set[str]:
    """What some tests need, and only some machines have: Debian's packages, and libobjc2."""
    found = {"unar"} if shutil.which("unar") else set()
    if ctypes.util.find_library("mimalloc"):
        found.add("mimalloc")
    if any(Path("/usr/lib/gcc").glob(f"{HOST_CPU}-*/*/cc1obj")) and shutil.which("gcc"):
        found.add("gobjc")
    if os.environ.get("LIBOBJC2_PREFIX"):
        found.add("libobjc2")
    return found


@dataclasses.dataclass(frozen=True)
class Configuration:
    preset: str
    abi: str
    opt: str
    clang: str
    installed_prefix: str
    linker: str = "lld"

    @property
    def cpu(self) -> str:
        return "aarch64" if self.preset == "aarch64" else HOST_CPU

    @property
    def emulated(self) -> bool:
        return self.cpu != HOST_CPU

    @property
    def prefix(self) -> Path:
        if self.preset == "foundation":
            return ROOT / "build" / f"foundation-{self.abi}"
        return Path(self.installed_prefix or ROOT / "build" / self.preset / "prefix")

    @property
    def name(self) -> str:
        preset = [] if self.preset in ("native", "aarch64") else [self.preset]
        linker = [] if self.linker == "lld" else [self.linker]
        return "-".join([self.cpu, *preset, self.abi, f"O{self.opt}", *linker])

    def features(self) -> set[str]:
        features = {self.cpu, self.preset, self.abi, self.linker}
        features |= {f"O{self.opt}", f"clang-{self.clang}"}
        if self.emulated:
            features.add("qemu")
        else:
            features |= {"avx", "avx512f"} & set(Path("/proc/cpuinfo").read_text().split())
        if self.preset in SANITIZERS:
            features.add("sanitizer")
        if self.installed_prefix:
            features.add("installed")
        if os.geteuid() == 0:
            features.add("root")
        if not self.emulated and self.preset not in SANITIZERS:
            features |= optional_tools()
            if Path(f"/usr/lib/llvm-{self.clang}/include/c++/v1").is_dir():
                features.add("libc++")
        return features

    def environment(self) -> dict[str, str]:
        if self.preset == "asan":
            return {"LSAN_OPTIONS": f"print_suppressions=0:suppressions='{SUPPORT}/leaks.supp'"}
        return {}

    def driver(self, cxx: bool) -> list[str]:
        """The compiler, with only what the target needs."""
        command = [f"clang++-{self.clang}" if cxx else f"clang-{self.clang}"]
        command += [f"--target={self.cpu}-linux-gnu", f"-I{self.prefix}/include"]
        command += SANITIZERS.get(self.preset, [])
        if cxx and self.preset == "libcxx":
            command.append("-stdlib=libc++")
        return command

    def compiler(self, cxx: bool) -> list[str]:
        return [
            *self.driver(cxx),
            "-std=gnu++20" if cxx else "-std=gnu17",
            f"-fobjc-runtime={RUNTIMES[self.abi]}",
            f"-O{self.opt}",
            f"-I{SUPPORT}",
            *"-fblocks -fobjc-exceptions -fexceptions -pthread -D_GNU_SOURCE".split(),
            *"-Wall -Werror -Wno-deprecated-declarations".split(),
            "-Wno-objc-protocol-method-implementation",
            *(["-DEMULATED"] if self.emulated else []),
        ]

    def substitutions(self, cxx: bool, support_object: Path) -> list[tuple[str, str]]:
        join = shlex.join
        compiler = join(self.compiler(cxx))
        support = join([str(support_object)])
        # The system's default lld may be too old to read this clang's bitcode.
        tools = f"-B/usr/lib/llvm-{self.clang}/bin"
        search = join([tools, f"-fuse-ld={self.linker}", f"-L{self.prefix}/lib"])
        link = search + " " + join([f"-Wl,-rpath,{self.prefix}/lib"])
        if self.preset == "foundation":
            link += " -Wl,--no-as-needed -lgnustep-base"
        emulator = f"qemu-{self.cpu} -cpu {EMULATED_CPU} -L /usr/{self.cpu}-linux-gnu"
        emulator = emulator if self.emulated else ""
        run = f"timeout {HANG_LIMIT_SECONDS} {emulator}"
        prefixes = ["CHECK", *CHECK_PREFIXES[self.abi], self.cpu.upper()]
        check = (
            f"FileCheck %s --check-prefixes={','.join(prefixes)} --allow-unused-prefixes"
            " --match-full-lines --implicit-check-not='{{.}}'"
        )
        table = {
            "%build_plugin": f"{compiler} %s -DPLUGIN -fPIC -shared {link} -lobjc -o %t.so",
            "%build": f"{compiler} %s {support} {link} -lobjc -o %t",
            "%clang": compiler,
            "%cc": join(self.driver(cxx=False)),
            "%cxx": join(self.driver(cxx=True)),
            "%support": support,
            "%link_static": search,
            "%link": link,
            "%run": run,
            "%aborts": f"{join([str(SUPPORT / 'expect-abort')])} {run}",
            "%debug": f"timeout {HANG_LIMIT_SECONDS} {join([str(SUPPORT / 'debug')])} {self.cpu}",
            "%check": check,
            "%prefix": join([str(self.prefix)]),
            "%libobjc2": join([os.environ.get("LIBOBJC2_PREFIX", "")]),
            "%root": join([str(ROOT)]),
            "%cpu": self.cpu,
        }
        return [(name + r"\b", text) for name, text in table.items()]


def choose_configurations(lit_config: Any) -> list[Configuration]:
    def chosen(parameter: str, default: str) -> list[str]:
        return (lit_config.params.get(parameter) or default).split(",")

    abis = chosen("abi", ",".join(RUNTIMES))
    for abi in abis:
        if abi not in RUNTIMES:
            lit_config.fatal(f"unknown ABI '{abi}'; choose from {', '.join(RUNTIMES)}")
    presets = chosen("preset", "native")
    levels = chosen("opt", "0,2")
    clang = lit_config.params.get("clang", "19")
    prefix = lit_config.params.get("prefix", "")

    def wanted(preset: str, abi: str, level: str) -> bool:
        if abi not in OLD_ABIS or lit_config.params.get("abi"):
            return True
        return preset != "aarch64" and level == levels[-1]

    # The last level comes first, since a folder that does not vary by level takes the first.
    return [
        Configuration(*choice, clang, prefix)
        for choice in itertools.product(presets, abis, reversed(levels))
        if wanted(*choice)
    ]


class MatrixTest(lit.formats.ShTest):  # type: ignore[misc]
    def __init__(self, configurations: list[Configuration]) -> None:
        super().__init__(execute_external=True)
        self.configurations = configurations

    def configurations_for(self, folder: Any) -> Iterator[Configuration]:
        """Of those that differ only in what the folder does not vary by, keeps the first."""
        distinct: dict[tuple[str, ...], Configuration] = {}
        for each in self.configurations:
            if each.abi in folder.abis and each.preset in folder.presets:
                distinct.setdefault(tuple(getattr(each, name) for name in folder.varies_by), each)
        for each, linker in itertools.product(distinct.values(), folder.linkers):
            yield dataclasses.replace(each, linker=linker)

    def getTestsForPath(self, suite: Any, path: Any, lit_config: Any, folder: Any) -> Iterator[Any]:
        for _ in super().getTestsForPath(suite, path, lit_config, folder):
            for each in self.configurations_for(folder):
                support_object = compile_support(each, Path(suite.exec_root), lit_config)
                config = copy.copy(folder)
                config.available_features = each.features() | folder.available_features
                config.environment = folder.environment | each.environment()
                shared = each.substitutions(path[-1].endswith(".mm"), support_object)
                config.substitutions = folder.substitutions + shared
                yield lit.Test.Test(suite_for(each, suite), path, config)


_suites: dict[str, Any] = {}
_compiled: set[Path] = set()


def suite_for(configuration: Configuration, parent: Any) -> Any:
    """A suite of its own gives a configuration its name in the results, and an output folder."""
    name = configuration.name
    if name not in _suites:
        config = copy.copy(parent.config)
        config.name = name
        output = Path(parent.exec_root) / name
        output.mkdir(parents=True, exist_ok=True)
        _suites[name] = lit.Test.TestSuite(name, parent.source_root, str(output), config)
        # lit insists on this before it records the new times, and does it only for its own suites.
        _suites[name].test_times = None
    return _suites[name]


def compile_support(configuration: Configuration, output: Path, lit_config: Any) -> Path:
    """Compiles support/test.m, once in a run for all the linkers of a configuration."""
    path = output / dataclasses.replace(configuration, linker="lld").name / "support.o"
    if path not in _compiled:
        path.parent.mkdir(parents=True, exist_ok=True)
        source = SUPPORT / "test.m"
        command = [*configuration.compiler(cxx=False), "-fPIC", "-c", str(source), "-o", str(path)]
        if subprocess.run(command).returncode != 0:
            lit_config.fatal(f"cannot compile the tests' support code: {shlex.join(command)}")
        _compiled.add(path)
    return path
