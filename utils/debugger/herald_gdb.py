"""Adds the `objc` command to gdb 13 or later:  source herald_gdb.py"""

import contextlib
import os
import re
import sys
from typing import Any, Callable, Collection, Iterator

import gdb  # type: ignore[import]

sys.path.insert(0, os.path.dirname(os.path.realpath(os.path.expanduser(__file__))))
from herald_debugger import command  # noqa: E402
from herald_debugger.debugger import (  # noqa: E402
    LIBRARY_PREFIX,
    Failure,
    Function,
    Layout,
    Motion,
    missing_from_runtime,
)

MOTIONS = {
    Motion.INSTRUCTION: "stepi",
    Motion.NEXT_LINE: "next",
    Motion.OUT_OF_FRAME: "finish",
    Motion.CONTINUE: "continue",
}


def unsigned(value: Any) -> int:
    return int(value) % (1 << 64)


def function_block(address: int) -> Any:
    block, outermost = gdb.current_progspace().block_for_pc(address), None
    while block:
        outermost = block if block.function else outermost
        block = block.superblock
    return outermost


@contextlib.contextmanager
def own_breakpoints(places: Collection[str]) -> Iterator[list[Any]]:
    breakpoints = []
    try:
        for place in places:
            breakpoints.append(gdb.Breakpoint(place, internal=True))
        yield breakpoints
    finally:
        for each in breakpoints:
            if each.is_valid():
                each.delete()


class ConditionalBreakpoint(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, place: str, condition: Callable[[], bool]) -> None:
        super().__init__(place)
        self.stop = condition


class Gdb:
    """A herald_debugger.debugger.Debugger."""

    def _symbol(self, name: str, domain: int) -> Any:
        files = gdb.objfiles()
        # The program may have types of the same names. It holds the runtime only if it is static.
        shared = [f for f in files if os.path.basename(f.username).startswith(LIBRARY_PREFIX)]
        for file in [f for f in files if f in shared or f.owner in shared] or files:
            symbol = file.lookup_global_symbol(name, domain)
            if symbol := symbol or file.lookup_static_symbol(name, domain):
                return symbol
        raise missing_from_runtime(name)

    def layout(self, name: str) -> Layout:
        type = self._symbol(name, gdb.SYMBOL_STRUCT_DOMAIN).type.strip_typedefs()
        fields = [field for field in type.fields() if hasattr(field, "bitpos")]
        places = {f.name: (f.bitpos // 8, f.type.strip_typedefs().sizeof) for f in fields}
        return Layout(type.sizeof, places)

    def enumerators(self, name: str) -> dict[str, int]:
        fields = self._symbol(name, gdb.SYMBOL_STRUCT_DOMAIN).type.fields()
        return {field.name.rpartition(":")[2]: field.enumval for field in fields}

    def constant(self, name: str) -> int:
        return int(self._symbol(name, gdb.SYMBOL_VAR_DOMAIN).value())

    def address_of_variable(self, name: str) -> int:
        return int(self._symbol(name, gdb.SYMBOL_VAR_DOMAIN).value().address)

    def addresses_of_code(self, name: str) -> list[int]:
        try:
            places = gdb.decode_line(f"'{name}'")[1] or ()
        except gdb.error:
            return []
        return sorted(filter(self._is_entry, {place.pc for place in places}))

    def _is_entry(self, address: int) -> bool:
        """And not an inlined copy or a PLT entry."""
        if block := function_block(address):
            return bool(block.start == address)
        symbol = self._linker_symbol(address)
        return symbol is not None and not symbol.name.endswith("@plt")

    def _linker_symbol(self, address: int) -> Function | None:
        answer = gdb.execute(f"info symbol {address:#x}", to_string=True)
        match = re.match(r"(.+?)(?: \+ (\d+))? in section ", answer)
        return Function(match[1], address - int(match[2] or 0)) if match else None

    def function_at(self, address: int) -> Function | None:
        block = function_block(address)
        return Function(block.function.name, block.start) if block else self._linker_symbol(address)

    def end_of_prologue(self, start: int) -> int:
        block = function_block(start)
        if not block:
            return start
        with own_breakpoints([f"'{block.function.name}'"]) as (probe,):
            addresses: list[int] = [location.address for location in probe.locations]
        return min((each for each in addresses if start <= each < block.end), default=start)

    def image_at(self, address: int) -> str | None:
        path: str | None = gdb.solib_name(address)
        if not path:
            listing = gdb.execute("info files", to_string=True)
            sections = re.findall(r"(0x\w+) - (0x\w+) is \.", listing)
            if any(int(start, 16) <= address < int(end, 16) for start, end in sections):
                path = gdb.current_progspace().filename
        return path and os.path.basename(path)

    def has_memory(self) -> bool:
        return bool(gdb.selected_inferior().threads())

    def read(self, address: int, size: int) -> bytes:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError, ValueError):
            raise Failure(f"cannot read the memory at {address:#x}.") from None

    def evaluate(self, expression: str) -> int:
        try:
            return unsigned(gdb.parse_and_eval(expression))
        except gdb.error as error:
            raise Failure(f"cannot evaluate '{expression}': {error}") from None

    def is_x86(self) -> bool:
        return "x86-64" in gdb.newest_frame().architecture().name()

    def register(self, name: str) -> int:
        return unsigned(gdb.newest_frame().read_register(name))

    def first_parameter(self) -> int | None:
        frame = gdb.newest_frame()
        try:
            block = frame.block()
            while not block.function:
                block = block.superblock
            return next((unsigned(each.value(frame)) for each in block if each.is_argument), None)
        except (AttributeError, RuntimeError):
            return None

    def line(self) -> int | None:
        return gdb.newest_frame().find_sal().line or None

    def depth(self) -> int:
        frame = gdb.newest_frame()
        while older := frame.older():
            frame = older
        return int(frame.level()) + 1

    def can_run(self) -> bool:
        return self.has_memory() and gdb.selected_inferior().connection.type != "core"

    def add_breakpoint(self, place: str | int, condition: Callable[[], bool] | None) -> None:
        location = f"'{place}'" if isinstance(place, str) else f"*{place:#x}"
        if condition:
            ConditionalBreakpoint(location, condition)
        else:
            gdb.Breakpoint(location)

    def move(self, motion: Motion, stops: Collection[int] = ()) -> bool:
        thread = gdb.selected_thread()
        gdb.newest_frame().select()
        events: list[Any] = []
        record = events.append
        gdb.events.stop.connect(record)
        try:
            with own_breakpoints([f"*{address:#x}" for address in stops]) as breakpoints:
                for each in breakpoints:
                    each.thread = thread.global_num
                with gdb.with_parameter("suppress-cli-notifications", True):
                    gdb.execute(MOTIONS[motion], to_string=True)
                    # A tail call takes `next` into the PLT, where it stops short.
                    if motion == Motion.NEXT_LINE and self._is_stopped_in_plt():
                        gdb.execute("finish", to_string=True)
                if not events or isinstance(events[-1], gdb.SignalEvent):
                    return False
                hits = getattr(events[-1], "breakpoints", [])
                return not hits or any(hit in breakpoints for hit in hits)
        finally:
            gdb.events.stop.disconnect(record)

    def _is_stopped_in_plt(self) -> bool:
        return self.has_memory() and str(gdb.newest_frame().name()).endswith("@plt")

    def show_position(self) -> None:
        if self.has_memory():
            gdb.execute("frame")


class ObjcCommand(gdb.Command):  # type: ignore[misc]
    __doc__ = command.HELP

    def __init__(self) -> None:
        super().__init__("objc", gdb.COMMAND_USER, gdb.COMPLETE_EXPRESSION)

    def invoke(self, line: str, from_terminal: bool) -> None:
        try:
            for text in command.run(Gdb(), line):
                gdb.write(text + "\n")
        except (Failure, gdb.error) as failure:
            raise gdb.GdbError(f"error: {failure}") from None


ObjcCommand()
