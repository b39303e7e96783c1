"""Compiles and links, through Ninja."""

import fcntl
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from . import bundle, depfile
from .console import Console, say
from .errors import Failure
from .headers import Headers, write_if_changed
from .options import Options
from .project import CXX, OBJECTIVE_C, Project

# These are as in Xcode's Debug configuration. Debian 12's valgrind cannot read DWARF 5.
DEFAULT_FLAGS = ["-g", "-fdebug-default-version=4", "-O0", "-DDEBUG=1"]
# The user's flags go both to the compiler and to the linker.
COMMON_FLAGS = ["-Qunused-arguments", "-fcolor-diagnostics"]
LOCK = "lock"
STAMP = "headers.stamp"
PROGRESS = "\x01"


def digest(*parts: object) -> str:
    return hashlib.sha256(os.fsencode("\0".join(map(str, parts)))).hexdigest()[:12]


def checker_flags(options: Options) -> list[str]:
    sanitizers = [flag for flag in options.flags if flag.startswith("-fsanitize")]
    finds_leaks = options.leaks or any("address" in flag or "leak" in flag for flag in sanitizers)
    # ARC would otherwise leak the locals of every function that XCTAssertThrows unwinds.
    return sanitizers + ["-fobjc-arc-exceptions"] if finds_leaks else sanitizers


def choose_folder(options: Options, prefix: Path) -> Path:
    if options.build:
        # A build overwrites and removes files, which must not be the user's or another tool's.
        is_used = any(path.name != LOCK for path in options.build.glob("*"))
        if is_used and not (options.build / STAMP).exists():
            raise Failure(f"'{options.build}' holds other files: give --build a folder of its own")
        return options.build
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve()
    # Changing to a checker and back should not compile everything twice.
    return cache / "herald/test" / digest(prefix, *sorted(options.paths), *checker_flags(options))


def ninja_command(words: list[str]) -> str:
    for word in words:
        if "\n" in word or "\r" in word:
            raise Failure(f"Ninja cannot pass on '{word}', which holds a line break")
    return shlex.join(words).replace("$", "$$")


def flags_for(source: Path, project: Project, options: Options) -> list[str]:
    flags = checker_flags(options)
    if source.suffix in OBJECTIVE_C:
        flags += ["-fobjc-weak"] if source in project.without_arc else ["-fobjc-arc"]
    if options.prefix_header:
        flags += ["-include", str(options.prefix_header)]
    # A standard is for C or for C++, and clang refuses the other's.
    return flags + [flag for flag in options.flags + project.own_flags[source]
                    if not flag.startswith("-std=") or ("++" in flag) == (source.suffix in CXX)]


def named_archives(flags: list[str]) -> list[Path]:
    """Returns the static libraries that the -l flags may find in the folders of the -L flags."""
    pairs = list(zip(["", *flags], flags))
    folders = [Path(word) for before, word in pairs if before == "-L"]
    names = [word.removeprefix("-l") for before, word in pairs if "-l" in (before, word[:2])]
    paths = [folder / f"lib{name}.a" for folder in folders for name in names]
    return list(filter(Path.exists, paths))


def make_plan(project: Project, options: Options, prefix: Path, header_flags: list[str]) -> str:
    """Returns the Ninja file. It names only what is in the build folder, since Ninja cannot spell
    every path. The sources are known to it from the compiler's lists of dependencies."""
    compiler = [str(prefix / "bin/herald-cc"), *COMMON_FLAGS]
    names = [*map(str, project.sources + project.headers), *options.flags, *header_flags,
             str(options.prefix_header), str(prefix)]
    mend_depfile = ""
    if any(depfile.ODD_CHARACTER.search(name) for name in names):
        mend_depfile = f" && {ninja_command([sys.executable, '-I', depfile.__file__])} $out.d"
    # What herald-cc adds to the command counts as a part of it.
    hidden = digest((prefix / "share/herald/sdk.cfg").read_bytes(), os.environ.get("HERALD_CLANG"))
    lines = [
        "rule compile",
        f"  command = $compile -MD -MF $out.d -o $out{mend_depfile} # {hidden}",
        "  description = Compiling $name",
        "  depfile = $out.d",
        "  deps = gcc",
        "rule link",
        "  command = $link",
        "  description = Linking",
    ]

    objects = []
    for source in project.sources:
        stem = "".join(c if c.isascii() and c.isalnum() else "-" for c in source.stem)[:80]
        objects.append(f"objects/{stem}-{digest(source)}.o")
        command = [*compiler, *DEFAULT_FLAGS,
                   *flags_for(source, project, options), *header_flags, "-c", str(source)]
        lines += [f"build {objects[-1]}: compile | {STAMP}",
                  f"  compile = {ninja_command(command)}",
                  f"  name = {source.name.replace('$', '$$')}"]

    # Linking all of the library of main turns a second main into an error that names its file.
    # Tests look for their own functions with dlsym, as they can on a Mac.
    command = [*compiler, "@objects.txt", "-Wl,--whole-archive", "-lXCTestMain",
               *map(str, project.libraries), "-Wl,--no-whole-archive",
               *(f"-Wl,-rpath,{path.parent}" for path in project.libraries),
               "-framework", "XCTest", "-rdynamic", *options.flags, "-o", str(bundle.PROGRAM)]
    # The libraries are in no list of dependencies, so their times are a part of the command.
    libraries = [*project.libraries, *named_archives(options.flags),
                 prefix / "lib/herald-startup.o"]
    times = digest(*(path.stat().st_mtime_ns for path in libraries))
    lines += [f"build {bundle.PROGRAM}: link {' '.join(objects)}",
              f"  link = {ninja_command(command)} # {times}",
              "  rspfile = objects.txt",
              f"  rspfile_content = {' '.join(objects)}"]
    return "\n".join(lines) + "\n"


def run_ninja(folder: Path, options: Options, console: Console) -> None:
    """Shows progress and the compiler's messages, but not Ninja's echo of a failed command."""
    environment = {**os.environ, "NINJA_STATUS": f"{PROGRESS}[%f/%t] ",
                   "CLICOLOR_FORCE": str(int(console.has_colour))}
    jobs = options.jobs or len(os.sched_getaffinity(0))
    with subprocess.Popen(["ninja", f"-j{jobs}", "-k0" if options.verbose else "-k1"], cwd=folder,
                          env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace") as ninja:
        assert ninja.stdout
        for line in ninja.stdout:
            if line.startswith(PROGRESS):
                console.progress(line[1:].rstrip())
                if not console.is_terminal and not options.list:
                    console.write(line[1:])
            elif "FAILED: " in line[:16] and not options.verbose:
                next(ninja.stdout, None)
            elif not line.startswith(("ninja: no work", "ninja: build stopped")):
                console.write("")
                print(line, end="", file=sys.stderr, flush=True)
    console.write("")
    if ninja.returncode != 0:
        raise Failure("the build failed")


def choose_module_cache(folder: Path, prefix: Path) -> Path:
    """clang assumes that the SDK's headers never change, so each state of them gets a new cache."""
    times = [path.lstat().st_mtime_ns for path in sorted((prefix / "include").rglob("*.h"))]
    cache = folder / "modules" / digest(*times)
    if not cache.exists():
        shutil.rmtree(cache.parent, ignore_errors=True)
    return cache


def drop_stale_modules(cache: Path, project: Project, modules: set[str], prefix: Path) -> None:
    """clang compares whole seconds, so it can miss a quick edit that keeps a header's size."""
    stamp = cache / "headers"
    state = digest(*(path.stat().st_mtime_ns for path in project.headers))
    if stamp.exists() and stamp.read_text() == state:
        return
    for compiled in cache.glob("*/*.pcm"):
        name = compiled.name.rpartition("-")[0]
        if name in modules and not (prefix / "include" / name).is_dir():
            compiled.unlink()
    cache.mkdir(parents=True, exist_ok=True)
    stamp.write_text(state)


def build(project: Project, options: Options, prefix: Path, folder: Path, console: Console) -> Path:
    """Brings the program and its resources up to date, and returns the program."""
    if not shutil.which("ninja"):
        raise Failure("cannot find ninja: install the package ninja-build")
    headers = Headers(project, filter(None, [options.prefix_header]))
    for warning in headers.warnings.values():
        say(warning)

    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / LOCK, "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        header_flags = headers.write(folder, folder / STAMP)
        if headers.modules or "-fmodules" in options.flags:
            cache = choose_module_cache(folder, prefix)
            drop_stale_modules(cache, project, headers.modules, prefix)
            header_flags.append(f"-fmodules-cache-path={cache}")
        plan = make_plan(project, options, prefix, header_flags)
        write_if_changed(folder / "build.ninja", os.fsencode(plan))
        bundle.copy_resources(options.resources, folder)
        run_ninja(folder, options, console)
    return folder / bundle.PROGRAM
