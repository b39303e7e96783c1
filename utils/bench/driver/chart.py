"""An SVG chart of speed-ups: panels of bars side by side, each bar starting from zero."""

import math
from collections.abc import Mapping, Sequence
from html import escape

from .model import Variant, format_ratio
from .report import Line

BARS = {Variant.APPLE: ("Built for Herald", "#0072b2"),
        Variant.SWAPPED: ("The peer's binary, swapped", "#e69f00")}
LABELS, PLOT, RIGHT, TOP, HEIGHT = 250, 200, 45, 48, 288
PANEL = LABELS + PLOT + RIGHT
BAR = 10


def text(x: float, y: float, content: str, anchor: str = "start", size: int = 12) -> str:
    return (f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}">'
            f"{escape(content)}</text>")


def rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'fill="{colour}"/>')


def panel(left: float, title: str, lines: Sequence[Line]) -> list[str]:
    zero = left + LABELS
    largest = math.ceil(max(line.cells[each].speedup or 1 for line in lines for each in BARS
                            if each in line.cells))
    unit = PLOT / largest
    shapes = [text(zero - 8, TOP - 8, title, "end", 14)]
    for tick in range(1, largest + 1) if largest < 8 else (1, *range(5, largest + 1, 5)):
        shapes += [rectangle(zero + unit * tick, TOP - 4, 1, HEIGHT + 4, "#e4e4e4"),
                   text(zero + unit * tick, TOP - 8, f"{tick}x", "middle", 11)]
    for index, line in enumerate(lines):
        middle = TOP + HEIGHT * (index + 0.5) / len(lines)
        shapes.append(text(zero - 8, middle + 4, line.row.title, "end", 11))
        for slot, (variant, (_, colour)) in enumerate(BARS.items()):
            if variant in line.cells and (speedup := line.cells[variant].speedup):
                y = middle + BAR * (slot - 1)
                shapes += [rectangle(zero, y, unit * speedup, BAR - 1, colour),
                           text(zero + unit * max(speedup, 1) + 4, y + BAR - 2,
                                format_ratio(speedup), size=10)]
    # This line is the peer.
    return [*shapes, rectangle(zero + unit, TOP - 4, 1, HEIGHT + 4, "#222")]


def chart(panels: Mapping[str, Sequence[Line]]) -> str:
    width, height = PANEL * len(panels), TOP + HEIGHT + 6
    shapes = [rectangle(0, 0, width, height, "#fff"),
              text(LABELS, 17, "Times faster than the peer", size=14)]
    for index, (name, colour) in enumerate(BARS.values()):
        x = PANEL + 130 * index
        shapes += [rectangle(x, 8, 10, 10, colour), text(x + 15, 17, name)]
    for index, (title, lines) in enumerate(panels.items()):
        shapes += panel(PANEL * index, title, lines)
    body = "\n".join(shapes)
    return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" font-family="sans-serif" fill="#222">\n{body}\n</svg>\n')
