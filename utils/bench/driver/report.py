"""The results as a table, for a terminal and for the manual."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from .measure import Outcome
from .model import Cell, Row, Section, Variant, format_ratio

HEADINGS = {Variant.PEER: "Peer", Variant.APPLE: "Apple's ABI", Variant.GNUSTEP: "GNUstep's ABI",
            Variant.GCC: "GCC's ABI", Variant.SWAPPED: "Swapped"}
FAILED = Cell("FAILED")


@dataclass(frozen=True)
class Line:
    section: str
    row: Row
    cells: dict[Variant, Cell]


def tabulate(sections: Sequence[Section], outcome: Outcome) -> list[Line]:
    lines = []
    for section in sections:
        for row in section.rows:
            cells = {}
            for variant in Variant:
                if any((job, variant) in outcome.failures for job in row.jobs):
                    cells[variant] = FAILED
                elif cell := row.cell(outcome.results, variant):
                    cells[variant] = cell
            if cells:
                lines.append(Line(section.title, row, cells))
    return lines


def columns(lines: Sequence[Line]) -> list[Variant]:
    return [variant for variant in Variant if any(variant in line.cells for line in lines)]


def terminal_cell(cell: Cell | None, compared: bool) -> str:
    cell = cell or Cell("-")
    speedup = format_ratio(cell.speedup) if cell.speedup else ""
    mark = "!" if cell.missed else " "
    return f"{cell.text:>8}" + (f" {speedup:>6}" if compared else "") + mark


def terminal_table(lines: Sequence[Line]) -> str:
    variants = columns(lines)
    compared = Variant.PEER in variants
    table = [["", "", *(f"{variant.value} " for variant in variants), "target"]]
    table += [[line.row.name, line.row.title,
               *(terminal_cell(line.cells.get(variant), compared and variant != Variant.PEER)
                 for variant in variants), line.row.target()] for line in lines]
    widths = [max(map(len, column)) for column in zip(*table)]
    aligns = "<<" + ">" * len(variants) + "<"
    texts = ["  ".join(f"{text:{align}{width}}" for text, align, width in zip(row, aligns, widths))
             .rstrip() for row in table]

    output = [texts[0]]
    for index, line in enumerate(lines):
        if index == 0 or line.section != lines[index - 1].section:
            output += ["", f"# {line.section}"]
        output.append(texts[index + 1])
    missed = sum(cell.missed for line in lines for cell in line.cells.values())
    output += ["", "Beside a time is its speed-up over the peer." if compared else
               "Targets that are speed-ups need --peer.", f"Targets missed (marked !): {missed}"]
    return "\n".join(output)


def markdown_cell(cell: Cell | None) -> str:
    if cell is None:
        return ""
    text = cell.text + (f" ({format_ratio(cell.speedup)})" if cell.speedup else "")
    return f"**{text}**" if cell.loses else text


def markdown_grid(headings: Sequence[str], rows: Sequence[Sequence[str]], labels: int = 1) -> str:
    """The first columns are labels, and the rest figures."""
    rule = ["---" if index < labels else "--:" for index in range(len(headings))]
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, rule, *rows])


def markdown_table(lines: Sequence[Line]) -> str:
    variants = columns(lines)
    return markdown_grid(
        ["Row", "What", *(HEADINGS[variant] for variant in variants)],
        [[f"`{line.row.name}`", line.row.title.replace("_", r"\_"),
          *(markdown_cell(line.cells.get(variant)) for variant in variants)] for line in lines], 2)


def markdown_tables(lines: Sequence[Line]) -> str:
    """One for each section, with only the columns that it uses."""
    return "\n\n".join(f"## {section}\n\n{markdown_table(list(group))}"
                       for section, group in groupby(lines, lambda line: line.section))
