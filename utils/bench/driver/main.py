"""The command line."""

import argparse
import fcntl
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from . import BenchError
from .catalog import catalog
from .docs import BEGIN, END, split_page, write_docs
from .foundations import find_foundations
from .measure import measure
from .model import Job, Section, Threads, Variant
from .plan import Plan, prepare
from .programs import BENCH, Builder
from .report import tabulate, terminal_table
from .runtimes import find_runtime, isolate_runtime

ROOT = BENCH.parent.parent
PAGE = ROOT / "docs/performance.md"
NAME = "utils/bench/run"
SONAME = "libobjc.so.4.6"
JOB_MILLISECONDS = 5
PROFILE_MILLISECONDS = 5000

DESCRIPTION = """\
Times Herald, alone or side by side with another Objective-C runtime.

The columns are variants:
  apple     compiled for Apple's ABI and linked with -lobjc; the program.* rows are built with
            herald-cc, on Herald's Foundation
  gnustep   the same for GNUstep's ABI
  gcc       compiled for GCC's ABI and linked with -lobjc; the gcc.* rows only
  swapped   compiled for GNUstep's ABI and linked with -l:libobjc.so.4.6; in the program.* rows,
            built on the peer's Foundation; in the gcc.* rows, compiled for GCC's ABI and linked
            with GCC's library
  peer      the swapped binary, on the other runtime

The exit status is 1 if a workload crashed or gave a wrong result, and 0 otherwise, even when
targets are missed."""

EXAMPLES = f"""\
examples:
  {NAME} --peer /usr/local --only '^weak[^@]*$'
  {NAME} --peer /usr/local --foundation build/foundation-apple --only '^program'
  perf record $({NAME} --command weak.load --variants gnustep)"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{NAME}: {message} (see --help)\n")


def absolute(text: str) -> Path:
    return Path(text).resolve()


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def variant_list(text: str) -> list[Variant]:
    return [Variant(name) for name in text.split(",")]


def parse_arguments() -> argparse.Namespace:
    parser = Parser(prog=NAME, description=DESCRIPTION, epilog=EXAMPLES,
                    formatter_class=argparse.RawDescriptionHelpFormatter)
    option = parser.add_argument
    option("--peer", type=absolute, metavar="PREFIX",
           help=f"where another lib/{SONAME} is installed; the program.* rows also need its "
                "GNUstep Base there, with bin/gnustep-config")
    option("--gcc", type=absolute, metavar="DIR",
           help="the directory of GCC's libobjc.so.4; adds the rows for GCC's ABI")
    option("--foundation", type=absolute, metavar="PREFIX", action="append", default=[],
           help="a prefix from utils/foundation, once for each ABI; adds the program.* rows")
    option("--prefix", type=absolute, metavar="DIR",
           help="an installed Herald (default: build this tree's)")
    option("--only", type=pattern, metavar="PATTERN", default="",
           help="the rows whose names contain this regular expression")
    option("--variants", type=variant_list, metavar="A,B",
           help="Herald's variants to run (default: all); the peer runs whenever it is given")
    option("--rounds", type=int, metavar="N", default=10, help="best of N (default: %(default)s)")
    option("--build-dir", type=absolute, metavar="DIR", default=ROOT / "build/bench",
           help="where workloads are built and kept (default: build/bench)")
    action = parser.add_mutually_exclusive_group().add_argument
    action("--list", action="store_true", help="list the rows")
    action("--command", metavar="ROW",
           help="print a command that runs one row for some seconds, under the first of --variants")
    action("--write-docs", action="store_true",
           help=f"rewrite docs/performance.md from {BEGIN} to {END}, its chart and its full table")

    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.write_docs and (not options.peer or not options.foundation or options.only.pattern
                               or options.variants):
        parser.error("--write-docs needs --peer and --foundation, and all rows and variants")
    options.variants = options.variants or [each for each in Variant if each != Variant.PEER]
    return options


def build_herald() -> Path:
    script = 'source "$1" && build_herald native'
    if subprocess.run(["bash", "-c", script, "bench", ROOT / "utils/lib/common.sh"]).returncode:
        raise BenchError("there is no Herald to measure")
    return ROOT / "build/native/prefix"


def make_plan(options: argparse.Namespace, jobs: list[Job], variants: list[Variant],
              milliseconds: int) -> Plan:
    prefix = options.prefix or build_herald()
    links = options.build_dir / "runtimes"
    herald = isolate_runtime(prefix / "lib" / SONAME, links / "herald")
    runtimes = dict.fromkeys([Variant.APPLE, Variant.GNUSTEP, Variant.SWAPPED], herald)
    if options.peer:
        runtimes[Variant.PEER] = isolate_runtime(options.peer / "lib" / SONAME, links / "peer")
    gcc_runtimes = {}
    if options.gcc:
        gcc_runtimes = {Variant.PEER: find_runtime(options.gcc / "libobjc.so.4"),
                        Variant.GCC: herald,
                        Variant.SWAPPED: find_runtime(prefix / "lib/herald/libobjc.so.4")}
    builder = Builder(options.build_dir, prefix, find_foundations(options.foundation, options.peer),
                      options.gcc)
    return prepare(jobs, variants, builder, runtimes, gcc_runtimes, milliseconds)


def print_command(options: argparse.Namespace) -> None:
    rows = [row for section in catalog() for row in section.rows if row.name == options.command]
    if not rows:
        raise BenchError(f"no row is named '{options.command}'; --list shows them")
    # Of a row's jobs, the one to profile is the first of those with the most threads.
    job = max(rows[0].jobs, key=lambda each: each.threads == Threads.TWO)
    plan = make_plan(options, [job], options.variants, PROFILE_MILLISECONDS // 5)
    if not plan.commands:
        raise BenchError(f"'{options.command}' needs --peer, --foundation, --gcc "
                         "or another variant")
    command = next(iter(plan.commands.values()))
    # The launcher repeats it, since some work can be done only once in a process.
    print(shlex.join(["env", *(f"{name}={value}" for name, value in command.environment.items()),
                      str(plan.launcher), str(PROFILE_MILLISECONDS), *command.arguments]))


def run_rows(options: argparse.Namespace, sections: list[Section]) -> int:
    if options.write_docs:
        split_page(PAGE)
    jobs = list(dict.fromkeys(job for section in sections for row in section.rows
                              for job in row.jobs))
    plan = make_plan(options, jobs, [Variant.PEER, *options.variants], JOB_MILLISECONDS)
    outcome = measure(plan.commands, options.rounds)
    lines = tabulate(sections, outcome)
    if not lines:
        raise BenchError("nothing ran: these rows need --foundation, --gcc or another runtime")
    print(terminal_table(lines), flush=True)
    for (job, variant), reason in outcome.failures.items():
        print(f"{NAME}: {job.workload} (size {job.size}, {job.program.value}, {variant.value}): "
              f"{reason}", file=sys.stderr)
    if outcome.failures:
        return 1
    if options.write_docs:
        write_docs(PAGE, lines, options.rounds)
    return 0


def run(options: argparse.Namespace) -> int:
    sections = [Section(each.title, [row for row in each.rows if options.only.search(row.name)])
                for each in catalog()]
    rows = [row for section in sections for row in section.rows]
    if not rows:
        raise BenchError(f"no row's name matches '{options.only.pattern}'; --list shows them")
    if options.list:
        print("\n".join(f"{row.name:<32}{row.title}" for row in rows))
        return 0

    options.build_dir.mkdir(parents=True, exist_ok=True)
    with open(options.build_dir / "lock", "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print(f"{NAME}: waiting for another run in {options.build_dir}", file=sys.stderr)
            fcntl.flock(lock, fcntl.LOCK_EX)
        if options.command:
            print_command(options)
            return 0
        return run_rows(options, sections)


def main() -> int:
    try:
        return run(parse_arguments())
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        print(f"{NAME}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
