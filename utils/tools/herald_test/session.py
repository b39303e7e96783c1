"""Runs the tests. They share one process, as on a Mac, and a crash starts another for the rest."""

import contextlib
import time
from collections import Counter
from pathlib import Path

from .console import Console
from .options import Options
from .process import Process
from .results import Issue, Result

PROGRAM = "(program)"


class Session:
    def __init__(self, program: Path, options: Options, console: Console) -> None:
        self.command = [str(program), *(f"--filter={text}" for text in options.filters)]
        self.options = options
        self.console = console
        self.results: list[Result] = []
        # The tests that the program last offered. Several may have one name.
        self.offered: list[str] = []
        self.started: Counter[str] = Counter()

    def run(self) -> None:
        while True:
            process = Process(self.command, self.options, self.console.test_did_print)
            with contextlib.closing(process):
                if not Attempt(self, process).run():
                    return

    def remaining(self) -> Counter[str]:
        return Counter(self.offered) - self.started

    def add(self, result: Result) -> None:
        self.results.append(result)
        self.console.test_did_end(result)


class Attempt:
    """Follows one process, and lays each failure at the door of a test or a suite."""

    def __init__(self, session: Session, process: Process) -> None:
        self.session = session
        self.process = process
        self.offers: list[str] = []
        self.to_pass_over = session.started.copy()
        self.is_planned = False
        self.has_run_a_test = False
        self.is_in_set_up = False
        self.suites: list[str] = []
        self.test: Result | None = None
        self.start_time = 0.0

    def run(self) -> bool:
        """Says whether another process is needed."""
        for kind, *fields in self.process.events():
            if kind == "offer":
                self.process.answer(self.accepts(fields[0]))
                continue
            self.handle(kind, fields)
            # A test that fails for ever has still hung.
            if kind not in ("issue", "note"):
                self.process.restart_clock()
            self.process.answer(True)
        return self.handle_end()

    def accepts(self, name: str) -> bool:
        self.offers.append(name)
        self.to_pass_over[name] -= 1
        return self.to_pass_over[name] < 0 and not self.session.options.list

    def handle(self, kind: str, fields: list[str]) -> None:
        session = self.session
        match kind, fields:
            case "planned", []:
                self.is_planned = True
                session.offered = self.offers
            case "suite", [name]:
                self.suites.append(name)
                self.is_in_set_up = True
            case "end-suite", []:
                self.suites.pop()
                self.is_in_set_up = False
            case "test", [name]:
                self.process.take_output()
                self.test, self.start_time = Result(name), time.monotonic()
                self.has_run_a_test, self.is_in_set_up = True, False
                session.started[name] += 1
                session.console.test_will_start(name, session.started.total(), len(self.offers))
            case "end-test", reasons if self.test:
                self.test.skip_reason = next(iter(reasons), None)
                self.end_test(self.test)
            case "note", [text] if self.test:
                self.test.notes.append(text)
            case "issue", [name, file, line, message]:
                self.add_issue(name, Issue(message, file, int(line)))

    def add_issue(self, name: str, issue: Issue) -> None:
        if self.test and self.test.name == name:
            self.test.issues.append(issue)
            return
        # A thread or a timer can fail a test that has ended.
        for result in reversed(self.session.results):
            if result.name == name:
                result.issues.append(issue)
                return
        self.session.add(Result(name or PROGRAM, issues=[issue]))

    def end_test(self, test: Result) -> None:
        test.seconds = time.monotonic() - self.start_time
        test.output = self.process.take_output()
        self.test = None
        self.session.add(test)

    def fail(self, name: str, when: str) -> None:
        issue = Issue(f"{when}the program {self.process.describe_end()}", is_fatal=True)
        self.session.add(Result(name, issues=[issue], output=self.process.take_output()))

    def give_up(self, names: list[str], reason: str) -> None:
        for name in names:
            self.session.started[name] += 1
            self.session.add(Result(name, issues=[Issue(f"did not run: {reason}", is_fatal=True)]))

    def handle_end(self) -> bool:
        remaining = list(self.session.remaining().elements())
        if self.test:
            self.test.issues.append(Issue(self.process.describe_end(), is_fatal=True))
            self.end_test(self.test)
            return bool(remaining)
        if self.is_planned and (self.session.options.list or not self.offers):
            return False

        if self.suites:
            suite = self.suites[-1]
            self.fail(suite, "outside any test of this suite, ")
            # A set-up that crashed would do so again.
            if self.is_in_set_up:
                own = [name for name in remaining if name.startswith(f"{suite}/")]
                # The tests of a suite that is no class are known only once it comes first.
                if own or not self.has_run_a_test:
                    self.give_up(own or remaining, f"the set-up of {suite} failed")
            elif not self.has_run_a_test:
                self.give_up(remaining, f"the suite {suite} failed")
            return bool(self.session.remaining())

        if not self.has_run_a_test:
            self.fail(PROGRAM, "before the first test, ")
            self.give_up(remaining, "the program did not start")
        elif self.process.child.returncode != 0:
            self.fail(PROGRAM, "after the last test, ")
        return False
