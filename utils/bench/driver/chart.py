"""An SVG bar chart of speed-ups, on a logarithmic scale so that a loss shows as well as a gain."""

import math
from collections.abc import Sequence
from html import escape

from .model import Variant, format_ratio
from .report import HEADINGS, Line

COLOURS = {Variant.APPLE: "#0072b2", Variant.GNUSTEP: "#009e73", Variant.GCC: "#cc79a7",
           Variant.SWAPPED: "#e69f00"}
TICKS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100)
LEFT, PLOT_WIDTH, RIGHT, TOP = 340, 480, 60, 72
BAR, ROW = 9, 36


def position(speedup: float) -> float:
    """A bar stops at the edge of the plot; its label still has the true figure."""
    clamped = min(max(speedup, TICKS[0]), TICKS[-1])
    return LEFT + PLOT_WIDTH * math.log(clamped / TICKS[0]) / math.log(TICKS[-1] / TICKS[0])


def text(x: float, y: float, content: str, anchor: str = "start", size: int = 12) -> str:
    return (f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}">'
            f"{escape(content)}</text>")


def rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'fill="{colour}"/>')


def chart(lines: Sequence[tuple[str, Line]]) -> str:
    """Takes each line with its label."""
    width, height = LEFT + PLOT_WIDTH + RIGHT, TOP + ROW * len(lines) + 8
    shapes = [rectangle(0, 0, width, height, "#fff"),
              text(LEFT, 20, "Times faster than the peer", size=15)]
    for index, (variant, colour) in enumerate(COLOURS.items()):
        x = LEFT + 130 * index
        shapes += [rectangle(x, 32, 10, 10, colour), text(x + 15, 41, HEADINGS[variant])]
    for tick in TICKS:
        shapes += [rectangle(position(tick), TOP - 4, 1, height - TOP,
                             "#333" if tick == 1 else "#ddd"),
                   text(position(tick), TOP - 9, f"{tick:g}x", "middle", 11)]
    for index, (label, line) in enumerate(lines):
        top = TOP + ROW * index
        shapes.append(text(LEFT - 10, top + 18, label, "end"))
        for slot, variant in enumerate(each for each in COLOURS if each in line.cells):
            cell = line.cells[variant]
            if cell.speedup:
                start, end = sorted((position(1), position(cell.speedup)))
                y = top + BAR * slot
                shapes += [rectangle(start, y, end - start, BAR - 1, COLOURS[variant]),
                           text(end + 4, y + BAR - 1, format_ratio(cell.speedup), size=9)]
    body = "\n".join(shapes)
    return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" font-family="sans-serif" fill="#222">\n{body}\n</svg>\n')
