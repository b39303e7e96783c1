"""Progress, failures and the summary."""

import os
import re
import shutil
import sys
import textwrap

from .results import Issue, Result, count

# A terminal would obey these, or fail to encode them.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# The end of a backtrace, from XCTest's call of the test, is the same for every test.
FRAME = r"^[^#\n]*#\d+ "
RUNNER_FRAMES = re.compile(rf"(?:{FRAME}.*(?:libffi|HeraldCall|NSInvocation).*\n)*"
                           rf"{FRAME}.*XCTestCase invokeTest.*\n(?:{FRAME}.*\n)*", re.MULTILINE)
COLOURS = {"failed": 31, "passed": 32, "skipped": 33}


def printable(text: str) -> str:
    """Spells out each character that neither a terminal nor XML can take as text."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def describe(issue: Issue) -> str:
    if not issue.file:
        return issue.message
    return f"{issue.file.removeprefix(os.getcwd() + '/')}:{issue.line}: {issue.message}"


def say(text: str) -> None:
    print(f"herald: {one_line(text)}", file=sys.stderr)


class Console:
    """A terminal gets one line of progress that is rewritten. A log gets a line for each class."""

    def __init__(self, verbose: bool) -> None:
        self.verbose = verbose
        self.is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.has_colour = self.is_terminal and not os.environ.get("NO_COLOR")
        self.has_progress = False
        self.last_class = ""

    def write(self, text: str) -> None:
        if self.has_progress:
            text = "\r\x1b[K" + text
            self.has_progress = False
        sys.stdout.write(text)
        sys.stdout.flush()

    def progress(self, text: str) -> None:
        if self.is_terminal:
            self.write(one_line(text)[:shutil.get_terminal_size().columns - 1])
            self.has_progress = True

    def paint(self, text: str, outcome: str) -> str:
        return f"\x1b[{COLOURS[outcome]}m{text}\x1b[m" if self.has_colour else text

    def test_will_start(self, name: str, number: int, total: int) -> None:
        test_class = name.partition("/")[0]
        if self.verbose:
            self.write(f"[{number}/{total}] {one_line(name)}\n")
        elif self.is_terminal:
            self.progress(f"[{number}/{total}] {name}")
        elif test_class != self.last_class:
            self.write(f"[{number}/{total}] {one_line(test_class)}\n")
        self.last_class = test_class

    def test_did_print(self, text: str) -> None:
        if self.verbose:
            self.write(printable(text))

    def test_did_end(self, result: Result) -> None:
        name = one_line(result.name)
        for note in result.notes:
            self.write(f"  {name}: {one_line(note)}\n")
        if result.outcome != "passed":
            reason = f": {one_line(result.skip_reason)}" if result.skip_reason else ""
            self.write(f"  {name} {self.paint(result.outcome, result.outcome)}{reason}\n")

    def summarize(self, results: list[Result], seconds: float) -> None:
        for result in results:
            if not result.issues:
                continue
            self.write(f"\n{self.paint('FAILED', 'failed')} {one_line(result.name)}\n")
            for issue in result.issues:
                self.write("  " + printable(describe(issue)).replace("\n", "\n    ") + "\n")
            if result.output.strip():
                lines = printable(RUNNER_FRAMES.sub("", result.output)).rstrip("\n")
                self.write(textwrap.indent(lines, "  | ", lambda line: True) + "\n")

        parts = [self.paint(f"{count(results, outcome)} {outcome}", outcome)
                 for outcome in ("passed", "failed", "skipped") if count(results, outcome)]
        self.write(f"\n{', '.join(parts)} in {seconds:.2f} s\n")
