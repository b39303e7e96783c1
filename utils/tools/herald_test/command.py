"""Finds, builds and runs the tests, and reports."""

import io
import os
import signal
import sys
import time
from pathlib import Path

from . import build, junit, options, project
from .console import Console, one_line, say
from .errors import Failure
from .results import count
from .session import Session


def check_prefix(prefix: Path) -> None:
    if not (prefix / "lib/pkgconfig/herald-foundation.pc").exists():
        raise Failure(f"there is no Foundation in {prefix}: in Herald's source, run "
                      "'utils/foundation PREFIX', and then use PREFIX/bin/herald")
    if not (prefix / "lib/libXCTest.so").exists():
        raise Failure(f"there is no XCTest in {prefix}: it comes with Foundation for Apple's ABI")


def run(prefix: Path, settings: options.Options) -> int:
    check_prefix(prefix)
    # An old report must not stand for a run that fails before its tests.
    if settings.junit and settings.junit.is_file():
        settings.junit.unlink()
    console = Console(settings.verbose)
    folder = build.choose_folder(settings, prefix)
    files, warnings = project.find(settings, folder)
    for warning in warnings:
        say(warning)
    session = Session(build.build(files, settings, prefix, folder, console), settings, console)

    start = time.monotonic()
    session.run()
    results = session.results
    if not results and not session.offered:
        if settings.filters:
            raise Failure("no test matches " + " or ".join(f"'{t}'" for t in settings.filters))
        raise Failure("found no test: a test is a method -test... of a subclass of XCTestCase")
    if settings.list and not results:
        console.write("".join(f"{one_line(name)}\n" for name in session.offered))
        return 0
    if not results:
        raise Failure("no test ran")

    console.summarize(results, time.monotonic() - start)
    if settings.junit:
        junit.write(settings.junit, results)
    if count(results, "skipped") == len(results):
        raise Failure("every test was skipped")
    return 1 if count(results, "failed") else 0


def main(prefix: Path, arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # These end the command as Ctrl-C does, so that it ends the program too.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        settings = options.parse(arguments)
        if settings.help:
            print(options.HELP, end="")
            return 0
        return run(prefix, settings)
    except Failure as failure:
        say(str(failure))
        return failure.status
    except BrokenPipeError:
        # The reader has gone, so Python must not try to flush at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
    except KeyboardInterrupt:
        say("interrupted")
        return 130
