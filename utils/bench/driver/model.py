"""What can be measured, and how a row of the report turns measurements into a verdict."""

import enum
import statistics
from collections.abc import Mapping
from dataclasses import dataclass, field

# Two runs of one binary differ by this much, so a speed-up above it is no loss.
LEVEL = 0.97


class Variant(enum.Enum):
    """How a program was built, and the runtime that it runs on."""

    PEER = "peer"  # The swapped binary, on the other runtime.
    APPLE = "apple"
    GNUSTEP = "gnustep"
    GCC = "gcc"
    SWAPPED = "swapped"


class Program(enum.Enum):
    EXECUTABLE = "executable"
    LIBRARY = "library"
    WHOLE_RUN = "whole-run"
    ON_FOUNDATION = "programs"  # The job's workload names one of ../programs.
    GCC = "gcc"


class Threads(enum.Enum):
    ONE = "1"
    ONE_OF_TWO = "idle"  # The process has a second thread, but only one of them works.
    TWO = "2"


@dataclass(frozen=True)
class Job:
    """One process to run under each variant."""

    workload: str
    size: int = 1
    threads: Threads = Threads.ONE
    program: Program = Program.EXECUTABLE
    # What the peer runs in its place, for a feature that only Herald has.
    peer_workload: str | None = None
    # For a feature that Herald has only under Apple's ABI.
    apple_only: bool = False
    # Counts locked instructions, and does not time them.
    locked: bool = False


@dataclass(frozen=True)
class Measurement:
    cost: float  # Nanoseconds, or locked instructions.
    kilobytes: int


Results = Mapping[tuple[Job, Variant], Measurement]


@dataclass(frozen=True)
class Cell:
    text: str
    speedup: float | None = None
    missed: bool = False

    @property
    def loses(self) -> bool:
        return self.speedup is not None and self.speedup < LEVEL


def format_number(value: float) -> str:
    return f"{value:.2f}" if value < 10 else f"{value:.1f}" if value < 100 else f"{value:.0f}"


def format_time(nanoseconds: float) -> str:
    for unit, scale in (("ms", 1e6), ("µs", 1e3)):
        if nanoseconds >= scale:
            return f"{format_number(nanoseconds / scale)} {unit}"
    return f"{format_number(nanoseconds)} ns"


def format_size(size: float) -> str:
    return f"{format_number(size / 2**20)} MB" if size >= 2**20 else f"{size:.0f} B"


def format_ratio(ratio: float) -> str:
    return f"{ratio:.1g}x" if ratio < 0.01 else f"{format_number(ratio)}x"


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    jobs: tuple[Job, ...]

    def cell(self, results: Results, variant: Variant) -> Cell | None:
        """None unless all of the row's jobs have a result under the variant."""
        if any((job, variant) not in results for job in self.jobs):
            return None
        peers = [results[job, Variant.PEER] for job in self.jobs if (job, Variant.PEER) in results]
        compared = variant != Variant.PEER and len(peers) == len(self.jobs)
        return self.judge([results[job, variant] for job in self.jobs],
                          peers if compared else None, variant)

    def judge(self, own: list[Measurement], peers: list[Measurement] | None,
              variant: Variant) -> Cell | None:
        raise NotImplementedError

    def target(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Comparison(Row):
    """A time or a peak of memory, and how many times better it is than the peer's.

    With several jobs, it is their geometric mean.
    """

    speedups: Mapping[Variant, float] = field(default_factory=dict)
    # In nanoseconds or bytes.
    at_most: float | None = None
    memory: bool = False
    # How many things share the memory.
    items: int = 1

    def value(self, measurements: list[Measurement]) -> float:
        return statistics.geometric_mean(
            each.kilobytes * 1024 / self.items if self.memory else each.cost
            for each in measurements)

    def format(self, value: float) -> str:
        return format_size(value) if self.memory else format_time(value)

    def judge(self, own: list[Measurement], peers: list[Measurement] | None,
              variant: Variant) -> Cell:
        value = self.value(own)
        missed = variant != Variant.PEER and self.at_most is not None and value > self.at_most
        if peers is None:
            return Cell(self.format(value), missed=missed)
        speedup = self.value(peers) / value
        return Cell(self.format(value), speedup, missed or speedup < self.speedups.get(variant, 0))

    def target(self) -> str:
        if self.at_most is not None:
            return f"≤ {self.format(self.at_most)}"
        goals = dict(self.speedups)
        parts = []
        if Variant.APPLE in goals and goals[Variant.APPLE] == goals.get(Variant.GNUSTEP):
            parts.append(f"{goals.pop(Variant.APPLE):g}x")
            del goals[Variant.GNUSTEP]
        parts += [f"{variant.value} {goal:g}x" for variant, goal in goals.items()]
        return ", ".join(parts)


@dataclass(frozen=True)
class Count(Row):
    """The locked instructions in one operation."""

    at_most: float | None = None

    def judge(self, own: list[Measurement], peers: list[Measurement] | None,
              variant: Variant) -> Cell:
        count = round(own[0].cost, 1)
        missed = variant != Variant.PEER and self.at_most is not None and count > self.at_most
        return Cell(f"{count:g}", missed=missed)

    def target(self) -> str:
        return "" if self.at_most is None else f"≤ {self.at_most:g}"


@dataclass(frozen=True)
class Quotient(Row):
    """The first job's time or memory over the second's, on the same runtime."""

    scale: float = 1
    at_least: float | None = None
    at_most: float | None = None
    memory: bool = False
    judged: tuple[Variant, ...] = (Variant.APPLE, Variant.GNUSTEP, Variant.SWAPPED)

    def judge(self, own: list[Measurement], peers: list[Measurement] | None,
              variant: Variant) -> Cell | None:
        first, second = (each.kilobytes if self.memory else each.cost for each in own)
        if second <= 0:
            return None
        value = self.scale * first / second
        low = self.at_least is not None and value < self.at_least
        high = self.at_most is not None and value > self.at_most
        return Cell(format_ratio(value), missed=variant in self.judged and (low or high))

    def target(self) -> str:
        if self.at_least is not None:
            return f"≥ {self.at_least:g}x"
        return "" if self.at_most is None else f"≤ {self.at_most:g}x"


@dataclass(frozen=True)
class Section:
    title: str
    rows: list[Row]
