"""The command line, and the project's file of options."""

import math
import os
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .errors import Failure, UsageError

FILE_NAME = "herald-test.options"

HELP = f"""\
Usage: herald test [OPTION...] [FOLDER-OR-FILE...]

Compiles the sources that it finds, links them with XCTest, and runs the tests. The status is 0
only if tests ran and none failed.

  --filter=TEXT         run the tests whose name, Class/method, holds TEXT
  --list                print the tests' names, and run none
  --junit=FILE          write a JUnit report
  --timeout=SECONDS     fail a test that takes longer; the default is 120, and 0 is no limit
  --verbose             name every test, and show what tests print as they print it
  --zombies             keep freed objects, and fail a test that sends a message to one
  --leaks               fail if objects have leaked when the tests end

  --exclude=PATTERN     leave out these files or folders
  --no-arc=PATTERN      compile these files or folders without ARC
  --prefix-header=FILE  include FILE at the top of every source
  --resources=PATH      put a file, or what a folder holds, in the tests' bundle
  -FLAG                 give clang a flag, such as -DNAME, -lz or -fsanitize=address
  --flag-for=PATTERN=-FLAG
                        give it for these files or folders only
  --jobs=COUNT          run this many compilers at once
  --build=FOLDER        build there, and not in ~/.cache/herald/test
  --options=FILE        read options and paths from FILE

A PATTERN is a path, or the last parts of one. It may use * and ?.
With no --options, {FILE_NAME} is read from each FOLDER or, if no path is given, from the
current folder.
"""

# These flags of clang's take a path, joined to them or as the next word.
PATH_FLAGS = ("-isystem", "-iquote", "-idirafter", "-imacros", "-include", "-I", "-L")
# These take a next word that is no path.
WORD_FLAGS = ("-D", "-U", "-l", "-u", "-z", "-framework", "-mllvm", "-Xclang", "-Xlinker",
              "-Xpreprocessor", "-Xassembler")


@dataclass(frozen=True)
class Pattern:
    text: str
    # Where the pattern was written, and so what a path in it is relative to.
    base: Path
    # What the files that match are compiled with, for --flag-for.
    flags: tuple[str, ...] = ()


@dataclass
class Options:
    paths: list[Path] = field(default_factory=list)
    filters: list[str] = field(default_factory=list)
    excluded: list[Pattern] = field(default_factory=list)
    without_arc: list[Pattern] = field(default_factory=list)
    flagged: list[Pattern] = field(default_factory=list)
    resources: list[Path] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    prefix_header: Path | None = None
    junit: Path | None = None
    build: Path | None = None
    timeout: float = 120
    jobs: int = 0
    help: bool = False
    list: bool = False
    verbose: bool = False
    zombies: bool = False
    leaks: bool = False


def absolute(base: Path, text: str) -> Path:
    return Path(os.path.realpath(base / os.path.expanduser(text)))


def existing(base: Path, text: str, kind: str) -> Path:
    path = absolute(base, text)
    if not text or not path.exists():
        raise UsageError(f"there is no {kind} '{text}'")
    return path


def number(name: str, text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise UsageError(f"{name} needs a number, not '{text}'")


def read_setting(options: Options, name: str, value: str, base: Path) -> bool:
    """Takes --name=value, and says whether it is one of ours."""
    match name:
        case "--filter":
            options.filters.append(value)
        case "--exclude":
            options.excluded.append(Pattern(value, base))
        case "--no-arc":
            options.without_arc.append(Pattern(value, base))
        case "--flag-for":
            text, _, flag = value.partition("=-")
            if not text or not flag:
                raise UsageError(f"{name} needs PATTERN=-FLAG, not '{value}'")
            flags = read_flag(f"-{flag}", iter([]), base)
            options.flagged.append(Pattern(text, base, tuple(flags)))
        case "--resources":
            options.resources.append(existing(base, value, "file or folder of resources"))
        case "--prefix-header":
            options.prefix_header = existing(base, value, "prefix header")
        case "--options":
            options.files.append(existing(base, value, "file of options"))
        case "--junit":
            options.junit = absolute(base, value)
        case "--build":
            options.build = absolute(base, value)
        case "--timeout":
            options.timeout = number(name, value)
        case "--jobs":
            options.jobs = math.ceil(number(name, value))
        case _:
            return False
    return True


def read_flag(word: str, rest: Iterator[str], base: Path) -> list[str]:
    """Returns one flag of clang's. Its path is made absolute, since clang runs elsewhere."""
    if word in PATH_FLAGS + WORD_FLAGS:
        value = next(rest, None)
        if value is None:
            raise UsageError(f"{word} needs a value")
        # A header that is not here may be on the include path.
        is_path = word in PATH_FLAGS and absolute(base, value).exists()
        return [word, str(absolute(base, value)) if is_path else value]
    if word.startswith(("-I", "-L")):
        return [word[:2], str(absolute(base, word[2:]))]
    for flag in PATH_FLAGS:
        if word.startswith(flag) and absolute(base, word[len(flag):]).exists():
            return [flag, str(absolute(base, word[len(flag):]))]
    name, _, value = word.partition("=")
    if word.startswith("-f") and os.path.isfile(base / value):
        return [f"{name}={absolute(base, value)}"]
    return [word]


def read_words(options: Options, words: list[str], base: Path) -> None:
    rest = iter(words)
    for word in rest:
        name, _, value = word.partition("=")
        if word == "--":
            options.paths += [existing(base, path, "file or folder") for path in rest]
        elif word in ("--help", "--list", "--verbose", "--zombies", "--leaks"):
            setattr(options, word[2:], True)
        elif word == "-h":
            options.help = True
        elif word == "--coverage" or (word.startswith("-") and not word.startswith("--")):
            options.flags += read_flag(word, rest, base)
        elif not word.startswith("-"):
            options.paths.append(existing(base, word, "file or folder"))
        elif not value and f"  {name}=" in HELP:
            raise UsageError(f"{name} needs a value, as in {name}=VALUE")
        elif not read_setting(options, name, value, base):
            raise UsageError(f"unknown option '{word}' (see 'herald test --help')")


def split_line(line: str) -> list[str]:
    """Splits as a shell does, where only a # that starts a word starts a comment."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split = True
    lexer.whitespace += "\N{NO-BREAK SPACE}"
    words: list[str] = []
    while True:
        lexer.commenters = "#" if line[lexer.instream.tell():].lstrip().startswith("#") else ""
        word = lexer.get_token()
        if word is None:
            return words
        words.append(word)


def read_file(options: Options, file: Path) -> None:
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise Failure(f"{file} is not UTF-8 text: save it as that")
    for line_number, line in enumerate(text.split("\n"), 1):
        try:
            read_words(options, split_line(line.strip().removesuffix("\\")), file.parent)
        except (UsageError, ValueError) as error:
            raise UsageError(f"{file}:{line_number}: {error}") from error


def parse(arguments: list[str]) -> Options:
    """Reads the files of options, and then the command line, which so has the last word."""
    here = Path.cwd()
    given = Options()
    read_words(given, arguments, here)
    if given.help:
        return given

    options = Options()
    usual = [folder / FILE_NAME for folder in given.paths or [here]]
    options.files = list(dict.fromkeys(given.files or filter(Path.is_file, usual)))
    # A file may name more files, which join the list.
    for index, file in enumerate(options.files):
        if file not in options.files[:index]:
            count = len(options.paths)
            read_file(options, file)
            # A folder's own list of paths takes the folder's place.
            if len(options.paths) > count and not given.files and file.parent in given.paths:
                given.paths.remove(file.parent)
    paths = options.paths + given.paths or [file.parent for file in options.files[:1]]
    read_words(options, arguments, here)
    options.paths = paths
    if not paths:
        raise UsageError("name a folder or a file, as in 'herald test Sources Tests'")
    return options
