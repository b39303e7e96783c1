"""Adds the `objc` command to lldb 19 or later:  command script import herald_lldb.py"""

from typing import Any, Callable, Collection

import lldb  # type: ignore[import]

# lldb has put this file's folder on the path.
from herald_debugger import command
from herald_debugger.debugger import (
    LIBRARY_PREFIX,
    Failure,
    Function,
    Layout,
    Motion,
    missing_from_runtime,
)

FINISHED_STEPS = (lldb.eStopReasonPlanComplete, lldb.eStopReasonTrace)
ROUTINE_STOPS = (*FINISHED_STEPS, lldb.eStopReasonBreakpoint)

# For each breakpoint that has a condition: the target, its number, its adapter and the condition.
conditions: list[tuple[Any, int, "Lldb", Callable[[], bool]]] = []


class Lldb:
    """A herald_debugger.debugger.Debugger."""

    def __init__(self, context: Any, result: Any) -> None:
        self.target = context.target
        self.thread = context.thread
        self.selected_frame = context.frame
        self.result = result

    @property
    def frame(self) -> Any:
        return self.thread.GetFrameAtIndex(0)

    def _find(self, name: str, search: Callable[[Any], Any]) -> Any:
        modules = self.target.modules
        # The program may have types of the same names. It holds the runtime only if it is static.
        shared = [each for each in modules if each.file.basename.startswith(LIBRARY_PREFIX)]
        for module in shared or modules:
            if (found := search(module)).IsValid():
                return found
        raise missing_from_runtime(name)

    def _type(self, name: str) -> Any:
        return self._find(name, lambda module: module.FindFirstType(name)).GetCanonicalType()

    def _variable(self, name: str) -> Any:
        return self._find(name, lambda module: module.FindFirstGlobalVariable(self.target, name))

    def _execute(self, line: str) -> str:
        result = lldb.SBCommandReturnObject()
        self.target.debugger.GetCommandInterpreter().HandleCommand(line, result)
        return str(result.GetOutput() or "")

    def layout(self, name: str) -> Layout:
        type = self._type(name)
        return Layout(type.size, {f.name: (f.byte_offset, f.type.size) for f in type.fields})

    def enumerators(self, name: str) -> dict[str, int]:
        return {member.name: member.unsigned for member in self._type(name).GetEnumMembers()}

    def constant(self, name: str) -> int:
        return int(self._variable(name).GetValueAsUnsigned())

    def address_of_variable(self, name: str) -> int:
        return int(self._variable(name).GetLoadAddress())

    def addresses_of_code(self, name: str) -> list[int]:
        found = [*self.target.FindSymbols(name, lldb.eSymbolTypeCode)]
        found += self.target.FindFunctions(name, lldb.eFunctionNameTypeFull)
        # Inlined copies and PLT entries are among them.
        starts = [
            each.function.addr if each.function else each.symbol.addr
            for each in found
            if not each.block.IsInlined() and each.symbol.type != lldb.eSymbolTypeTrampoline
        ]
        return sorted({start.GetLoadAddress(self.target) for start in starts})

    def function_at(self, address: int) -> Function | None:
        place = self.target.ResolveLoadAddress(address)
        # lldb spells an extern "C" function of a C++ file as "::name(parameters)".
        has_plain_name = place.function and not place.function.name.startswith("::")
        code = place.function if has_plain_name else place.symbol
        return Function(code.name, code.addr.GetLoadAddress(self.target)) if code else None

    def end_of_prologue(self, start: int) -> int:
        function = self.target.ResolveLoadAddress(start).function
        return start + int(function.prologue_size) if function else start

    def image_at(self, address: int) -> str | None:
        return self.target.ResolveLoadAddress(address).module.file.basename or None

    def has_memory(self) -> bool:
        return bool(self.target.process.is_alive)

    def read(self, address: int, size: int) -> bytes:
        error = lldb.SBError()
        # The target, unlike the process, also has what a core file leaves to the images.
        data = self.target.ReadMemory(lldb.SBAddress(address, self.target), size, error)
        if error.Fail() or len(data or b"") != size:
            raise Failure(f"cannot read the memory at {address:#x}.")
        return bytes(data)

    def evaluate(self, expression: str) -> int:
        value = self.selected_frame.EvaluateExpression(expression)
        if value.error.Fail():
            # This needs no code to run, and none of the symbols of GNUstep's ABI.
            variable = self.selected_frame.GetValueForVariablePath(expression)
            if not variable.IsValid() or variable.error.Fail():
                cause = value.error.GetCString().strip().splitlines()[0]
                raise Failure(f"cannot evaluate '{expression}': {cause}")
            value = variable
        return int(value.GetValueAsUnsigned())

    def is_x86(self) -> bool:
        return bool(self.target.triple.startswith("x86_64"))

    def register(self, name: str) -> int:
        return int(self.frame.FindRegister(name).GetValueAsUnsigned())

    def first_parameter(self) -> int | None:
        parameters = self.frame.arguments
        return int(parameters[0].unsigned) if parameters and parameters[0].value else None

    def line(self) -> int | None:
        return self.frame.line_entry.line or None

    def depth(self) -> int:
        return int(self.thread.GetNumFrames())

    def can_run(self) -> bool:
        return self.has_memory() and self.target.process.GetPluginName() != "elf-core"

    def add_breakpoint(self, place: str | int, condition: Callable[[], bool] | None) -> None:
        if isinstance(place, str):
            added = self.target.BreakpointCreateByName(place)
        else:
            added = self.target.BreakpointCreateByAddress(place)
        if condition:
            conditions.append((self.target, added.id, self, condition))
            added.SetScriptCallbackFunction(f"{__name__}.should_stop")
        where = ", ".join(str(location.GetAddress()) for location in added) or "pending"
        self.result.AppendMessage(f"Breakpoint {added.id}: {where}")

    def move(self, motion: Motion, stops: Collection[int] = ()) -> bool:
        process = self.target.process
        own = [self.target.BreakpointCreateByAddress(address) for address in stops]
        own_numbers = {each.id for each in own}
        try:
            for each in own:
                each.SetThreadID(self.thread.id)
            if motion == Motion.INSTRUCTION:
                self.thread.StepInstruction(False)
            elif motion == Motion.NEXT_LINE:
                self.thread.StepOver()
            elif motion == Motion.OUT_OF_FRAME:
                self.thread.StepOut()
            else:
                process.Continue()
            if not process.is_alive:
                return False
            reason = self.thread.stop_reason
            # Pairs of a breakpoint's number and a location's.
            count = self.thread.GetStopReasonDataCount()
            hit = {self.thread.GetStopReasonDataAtIndex(i) for i in range(0, count, 2)}
            if reason == lldb.eStopReasonBreakpoint and hit & own_numbers:
                # Or the next `continue` would stop where this motion would have ended.
                self._execute("thread plan discard 1")
                return True
            return reason in FINISHED_STEPS
        finally:
            for number in own_numbers:
                self.target.BreakpointDelete(number)

    def show_position(self) -> None:
        # The status names a signal or the exit, but it would call move()'s breakpoints deleted.
        is_routine = self.has_memory() and self.thread.stop_reason in ROUTINE_STOPS
        position = self._execute("frame select 0" if is_routine else "process status")
        self.result.AppendMessage(position.rstrip())


def should_stop(frame: Any, location: Any, _: Any) -> bool:
    hit = location.GetBreakpoint()
    for target, number, adapter, condition in conditions:
        if target == hit.GetTarget() and number == hit.id:
            adapter.thread = frame.thread
            return condition()
    return True


class ObjcCommand:
    def __init__(self, debugger: Any, _: Any) -> None:
        pass

    def __call__(self, debugger: Any, line: str, context: Any, result: Any) -> None:
        try:
            for text in command.run(Lldb(context, result), line):
                result.AppendMessage(text)
        except Failure as failure:
            result.SetError(str(failure))

    def get_short_help(self) -> str:
        return command.HELP.partition("\n")[0]

    def get_long_help(self) -> str:
        return command.HELP.partition("\n")[2]


def __lldb_init_module(debugger: Any, _: Any) -> None:
    debugger.HandleCommand(f"command script add --overwrite --class {__name__}.ObjcCommand objc")
