"""What the commands need from a debugger. Nothing here knows about Objective-C."""

import enum
from dataclasses import dataclass
from typing import Callable, Collection, Protocol

WORD = 8
LIBRARY_PREFIX = "libobjc.so"


class Failure(Exception):
    """Ends a command. Its text is one line for the user."""


def missing_from_runtime(name: str) -> Failure:
    return Failure(
        f"cannot find {name} in the runtime's debug information. The program must have started, "
        "on a Herald that is not stripped."
    )


@dataclass(frozen=True)
class Layout:
    size: int
    # The offset and size of each field.
    fields: dict[str, tuple[int, int]]


@dataclass(frozen=True)
class Function:
    name: str
    start: int


class Motion(enum.Enum):
    INSTRUCTION = enum.auto()
    NEXT_LINE = enum.auto()
    OUT_OF_FRAME = enum.auto()
    CONTINUE = enum.auto()


class Debugger(Protocol):
    # The runtime's debug information. These raise missing_from_runtime().

    def layout(self, name: str) -> Layout:
        ...

    def enumerators(self, name: str) -> dict[str, int]:
        """By their names without a scope."""

    def constant(self, name: str) -> int:
        ...

    def address_of_variable(self, name: str) -> int:
        ...

    # The code of every image.

    def addresses_of_code(self, name: str) -> list[int]:
        """Where each function or label of that name starts."""

    def function_at(self, address: int) -> Function | None:
        """The function that holds the address, and not one inlined into it."""

    def end_of_prologue(self, start: int) -> int:
        ...

    def image_at(self, address: int) -> str | None:
        """A file's name without its folder."""

    # The state of a process or a core file.

    def has_memory(self) -> bool:
        ...

    def read(self, address: int, size: int) -> bytes:
        """Raises Failure."""

    def evaluate(self, expression: str) -> int:
        """In the selected frame. Raises Failure."""

    # The innermost frame of the selected thread.

    def is_x86(self) -> bool:
        ...

    def register(self, name: str) -> int:
        ...

    def first_parameter(self) -> int | None:
        """None if the debug information does not give its value."""

    def line(self) -> int | None:
        ...

    def depth(self) -> int:
        """How many frames the stack has."""

    # Running.

    def can_run(self) -> bool:
        ...

    def add_breakpoint(self, place: str | int, condition: Callable[[], bool] | None) -> None:
        """Sets and announces one of the user's. A function's name stays pending until it loads."""

    def move(self, motion: Motion, stops: Collection[int] = ()) -> bool:
        """Silently runs the selected thread until the motion ends or it reaches one of the stops.

        Returns False if something else stopped it: a breakpoint of the user's, a signal, the exit.
        """

    def show_position(self) -> None:
        ...
