"""One run of the program: its events, its output and its end.

runtime/sdk/xctest/channel-reporter.m describes the events.
"""

import codecs
import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator

from .options import Options

# Of what one test prints, this many characters are kept from each end.
KEPT_OUTPUT = 50_000
SECONDS_FOR_A_BACKTRACE = 20
STATUS_FOR_LEAKS = 23


def make_environment(options: Options) -> dict[str, str]:
    environment = {"OBJC_PRINT_BACKTRACES": "YES", **os.environ}
    if options.zombies:
        environment["OBJC_DEBUG_ZOMBIES"] = "YES"
    if options.leaks:
        environment["OBJC_DEBUG_LEAKS"] = "FATAL"
    # These sanitizers would go on after a report, and the test would pass.
    for name, settings in [("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1"),
                           ("TSAN_OPTIONS", "halt_on_error=1")]:
        environment[name] = f"{settings}:{environment.get(name, '')}"
    return environment


class Process:
    def __init__(self, command: list[str], options: Options, echo: Callable[[str], None]) -> None:
        self.timeout = options.timeout or float("inf")
        self.finds_leaks = options.leaks
        self.deadline = 0.0
        self.has_hung = False
        self.echo = echo
        self.output = ""
        self.decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")
        self.channel, theirs = socket.socketpair()
        self.output_pipe, writer = os.pipe()
        os.set_blocking(self.output_pipe, False)
        with theirs, open(writer, "wb") as stream:
            self.child = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=stream, stderr=stream,
                env={**make_environment(options), "HERALD_TEST_CHANNEL": str(theirs.fileno())},
                pass_fds=[theirs.fileno()], start_new_session=True)
        self.restart_clock()

    def close(self) -> None:
        """Ends the program, and any others that its tests have left running."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.child.pid, signal.SIGKILL)
        self.child.wait()
        self.channel.close()
        os.close(self.output_pipe)

    def restart_clock(self) -> None:
        if not self.has_hung:
            self.deadline = time.monotonic() + self.timeout

    def read_output(self) -> bool:
        """Reads all that the pipe holds, and says whether more may come."""
        try:
            data = os.read(self.output_pipe, 1 << 20)
        except BlockingIOError:
            return True
        text = self.decoder.decode(data)
        self.echo(text)
        self.output += text
        if len(self.output) > 3 * KEPT_OUTPUT:
            self.output = f"{self.output[:KEPT_OUTPUT]}\n[...]\n{self.output[-KEPT_OUTPUT:]}"
        return bool(data)

    def take_output(self) -> str:
        self.read_output()
        output, self.output = self.output, ""
        return output

    def watch_clock(self) -> None:
        """SIGABRT makes the program print a backtrace. SIGKILL is for one that survives it."""
        if time.monotonic() >= self.deadline:
            self.child.send_signal(signal.SIGKILL if self.has_hung else signal.SIGABRT)
            self.has_hung = True
            self.deadline = time.monotonic() + SECONDS_FOR_A_BACKTRACE

    def events(self) -> Iterator[list[str]]:
        """Yields events until the program ends. It waits for an answer to each."""
        channel = self.channel.fileno()
        open_ends = {channel, self.output_pipe}
        pending = bytearray()
        # A child of the program may hold both ends open, so their closing cannot be awaited.
        while self.child.poll() is None:
            self.watch_clock()
            ready = select.select(open_ends, [], [], 0.1 if channel in open_ends else 0.002)[0]
            if self.output_pipe in ready and not self.read_output():
                open_ends.remove(self.output_pipe)
            if channel not in ready:
                continue
            data = b""
            with contextlib.suppress(ConnectionError):
                data = self.channel.recv(1 << 20)
            if not data:
                open_ends.remove(channel)
            pending += data
            if pending.endswith(b"\n") and not self.has_hung:
                yield json.loads(pending)
                pending.clear()

    def answer(self, yes: bool) -> None:
        with contextlib.suppress(ConnectionError):
            self.channel.send(b"y" if yes else b"n")

    def describe_end(self) -> str:
        status = self.child.returncode
        if self.has_hung:
            return f"did not finish in {self.timeout:g} s (see --timeout)"
        if status < 0:
            return f"crashed: {signal.strsignal(-status)}"
        if self.finds_leaks and status == STATUS_FOR_LEAKS:
            return "had leaked objects"
        return f"exited with status {status}"
