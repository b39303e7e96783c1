"""Runs the jobs in interleaved rounds, and keeps the best of each."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field

from .model import Job, Measurement, Variant

UNAVAILABLE_STATUS = 77
TIMEOUT_SECONDS = 30

Key = tuple[Job, Variant]


@dataclass(frozen=True)
class Command:
    arguments: list[str]
    environment: dict[str, str]


@dataclass
class Outcome:
    results: dict[Key, Measurement] = field(default_factory=dict)
    failures: dict[Key, str] = field(default_factory=dict)


class WorkloadFailed(Exception):
    pass


def run_once(command: Command) -> Measurement | None:
    """None if the runtime lacks the feature."""
    try:
        process = subprocess.run(command.arguments, env=os.environ | command.environment,
                                 capture_output=True, text=True, errors="replace",
                                 timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        raise WorkloadFailed(f"did not finish in {TIMEOUT_SECONDS} seconds") from None
    status = process.returncode
    if status == UNAVAILABLE_STATUS:
        return None
    if status != 0:
        ending = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        raise WorkloadFailed("; ".join([*process.stderr.strip().splitlines()[-2:], str(ending)]))
    try:
        cost, kilobytes = process.stdout.split()
        return Measurement(float(cost), int(kilobytes))
    except ValueError:
        raise WorkloadFailed(f"printed {process.stdout[:80]!r}, not a measurement") from None


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)


def measure(commands: Mapping[Key, Command], rounds: int) -> Outcome:
    """Noise only ever adds time, and comes in bursts. So a job's variants run one after another,
    and its rounds are spread over the whole run."""
    outcome = Outcome()
    pending = dict(commands)
    for round_number in range(1, rounds + 1):
        for key, command in list(pending.items()):
            show_progress(f"round {round_number} of {rounds}: {key[0].workload}")
            try:
                new = run_once(command)
            except WorkloadFailed as failure:
                outcome.failures[key] = str(failure)
                new = None
            if new is None:
                outcome.results.pop(key, None)
                del pending[key]
                continue
            old = outcome.results.get(key, new)
            outcome.results[key] = Measurement(min(old.cost, new.cost),
                                               min(old.kilobytes, new.kilobytes))
            # A count is slow to take, and the same each time.
            if key[0].locked:
                del pending[key]
    show_progress("")
    return outcome
