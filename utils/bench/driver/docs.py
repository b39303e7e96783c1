"""Puts the results into the manual's page on performance."""

import os
import platform
import re
from collections.abc import Sequence
from pathlib import Path

from . import BenchError
from .chart import chart
from .report import Line, markdown_tables

BEGIN = "<!-- bench:begin -->"
END = "<!-- bench:end -->"

CHARTED = {
    "send": "Cached send",
    "send@library": "Cached send, from a shared library",
    "send.super": "Send that calls super",
    "random.64": "Random sends over 64 classes",
    "random.2000": "Random sends over 2,000 classes",
    "first.class": "First send to a new class",
    "make.class": "Make a class",
    "change.base.1000": "Change a method under 1,000 subclasses",
    "retain": "Retain and release",
    "alloc": "Alloc, init, release",
    "autorelease": "Autorelease and drain",
    "autorelease.return": "An autoreleased return",
    "weak.load": "Weak load",
    "weak.life": "A weak reference's life",
    "block": "Block copy and release",
    "property.set": "Atomic property set",
    "lock": "@synchronized",
    "lock.first": "First lock of an object",
    "association.get": "Get an association",
    "association.first": "First association of an object",
    "reflect.mean": "Reflection, geometric mean",
    "throw": "Throw and catch",
    "whole.time": "A whole run with 3,000 classes",
    "foundation": "A Foundation program",
    "gcc.send": "Send under GCC's ABI, against GCC's libobjc",
    "gcc.random.2000": "The same, over 2,000 classes with shared selectors",
    "gcc.random.2000.own": "The same, with half of their selectors their own",
}


def split_page(page: Path) -> tuple[str, str]:
    """What stays before the table, and after it."""
    before, _, rest = (page.read_text() if page.is_file() else "").partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        raise BenchError(f"{page} needs a line {BEGIN} and, after it, a line {END}")
    return before + BEGIN, END + after


def worth_printing(line: Line) -> bool:
    """Rows from a library mostly repeat the others, so only targets and losses are kept."""
    loses = any((cell.speedup or 1) < 1 for cell in line.cells.values())
    return not line.row.name.endswith("@library") or bool(line.row.target()) or loses


def machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    cores = len(os.sched_getaffinity(0))
    return f"{model[1] if model else 'an unnamed processor'} ({platform.machine()}, {cores} cores)"


def write_docs(page: Path, lines: Sequence[Line], rounds: int) -> None:
    before, after = split_page(page)
    picture = page.with_suffix(".svg")
    picture.write_text(chart([(label, line) for name, label in CHARTED.items()
                              for line in lines if line.row.name == name]))
    table = markdown_tables([line for line in lines if worth_printing(line)])
    page.write_text(f"{before}\n\n![Speed-ups over the peer]({picture.name})\n\n"
                    f"Best of {rounds} rounds on {machine()}.\n"
                    "In brackets is the speed-up over the peer. "
                    "Bold marks a loss or a missed target.\n\n"
                    f"{table}\n\n{after}")
