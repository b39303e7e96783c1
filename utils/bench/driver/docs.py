"""Puts the results into the manual: a summary and a chart on its page, and the full table."""

import os
import platform
import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import BenchError
from .catalog import COUNTING
from .chart import chart
from .model import Variant, format_ratio
from .report import Line, markdown_cell, markdown_grid, markdown_tables

BEGIN = "<!-- bench:begin -->"
END = "<!-- bench:end -->"

OPERATIONS = ("send", *COUNTING, "mean")

Lines = Mapping[str, Line]


def split_page(page: Path) -> tuple[str, str]:
    """What stays before the table, and after it."""
    before, _, rest = (page.read_text() if page.is_file() else "").partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        raise BenchError(f"{page} needs a line {BEGIN} and, after it, a line {END}")
    return before + BEGIN, END + after


def machine() -> str:
    """A virtual machine may give only a brand, so the family and model are given too."""
    facts = dict(re.findall(r"^(.*?)\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    details = [f"{label} {facts[key]}" for label, key in (("family", "cpu family"),
                                                          ("model", "model")) if key in facts]
    details += [platform.machine(), f"{len(os.sched_getaffinity(0))} cores"]
    return f"{facts.get('model name', 'an unnamed processor')} ({', '.join(details)})"


def figure(lines: Lines, name: str, variant: Variant) -> str:
    return markdown_cell(lines[name].cells.get(variant)) if name in lines else ""


def program_table(lines: Lines, programs: Sequence[str]) -> str:
    shown = (Variant.PEER, Variant.APPLE, Variant.SWAPPED)
    return markdown_grid(
        ["Whole program", "Peer", "Built with `herald-cc`", "Swapped", "Memory: peer",
         "`herald-cc`", "Swapped"],
        [[lines[name].row.title, *(figure(lines, each, variant)
                                   for each in (name, f"{name}.memory") for variant in shown)]
         for name in programs])


def operation_table(lines: Lines) -> str:
    def figures(name: str) -> list[str]:
        counts = [figure(lines, f"{name}.locked", each) for each in (Variant.APPLE, Variant.PEER)]
        return [figure(lines, name, Variant.APPLE), " / ".join(filter(None, counts))]

    locked = "Locked instructions, Herald / peer"
    return markdown_grid(
        ["Operation, under Apple's ABI", "One thread", locked, "Two threads", locked],
        [[lines[name].row.title, *figures(name), *figures(f"{name}.thread")]
         for name in OPERATIONS])


def losses(lines: Lines) -> str:
    worst = {name: min(cell.speedup or 1 for cell in line.cells.values())
             for name, line in lines.items() if any(cell.loses for cell in line.cells.values())}
    listed = ", ".join(f"`{name}` {format_ratio(worst[name])}"
                       for name in sorted(worst, key=worst.__getitem__))
    return textwrap.fill(f"**Every loss** of over 3%, in its worst column: {listed or 'none'}.",
                         width=110, break_on_hyphens=False)


def write_docs(page: Path, results: Sequence[Line], rounds: int) -> None:
    before, after = split_page(page)
    lines = {line.row.name: line for line in results}
    programs = [name for name, line in lines.items()
                if line.section == results[0].section and not name.endswith(".memory")]
    conditions = f"Best of {rounds} rounds on {machine()}.\nIn brackets is the gain over the peer."

    picture = page.with_suffix(".svg")
    picture.write_text(chart({"Whole programs": [lines[name] for name in programs],
                              "Operations, in one thread": [lines[name] for name in OPERATIONS]}))
    page.write_text("\n\n".join([
        before, conditions, f"![Times faster than the peer]({picture.name})",
        program_table(lines, programs), operation_table(lines), losses(lines), after]))
    page.with_stem(f"{page.stem}-table").write_text(
        f"# Every figure of the benchmark\n\n`utils/bench/run --write-docs` writes this file. "
        f"[The page on performance]({page.name}) gives the method.\n\n"
        f"{conditions} Bold marks a loss of over 3%.\n\n{markdown_tables(results)}\n")
