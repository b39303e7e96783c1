"""objc step: from a line that sends a message to the first line of the method.

It follows the real send, and predicts nothing. So it is right also when +initialize, a resolver or
forwarding has a say, and it calls no function in the program.
"""

import re
from typing import Collection, Iterator

from .debugger import LIBRARY_PREFIX, Debugger, Failure, Motion, missing_from_runtime
from .runtime import Record, Runtime

# These jump to the method.
MESSENGERS = [
    "objc_msgSend",
    "objc_msgSend_stret",
    "objc_msgSend_fpret",
    "objc_msgSend_fp2ret",
    "objc_msgSendSuper",
    "objc_msgSendSuper_stret",
    "objc_msgSendSuper2",
    "objc_msgSendSuper2_stret",
]
# These return the method, or a slot that holds it, for the sender to call.
IMP_LOOKUPS = ["objc_msg_lookup", "objc_msg_lookup_super"]
SLOT_LOOKUPS = ["objc_msg_lookup_sender", "objc_slot_lookup_super"]

# The functions of asm/ that lie between a sender and a method, and the C++ that they call.
ON_THE_WAY = re.compile(r"_herald_|_?objc_msg(Send|Forward)")
CALLED_ON_THE_WAY = re.compile(r"_herald_\w+ForMessenger")
LONGEST_TRAMPOLINE = 16


class Interrupted(Exception):
    """The program stopped for a reason of its own, which the user should now see."""


class Stepper:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.debugger: Debugger = runtime.debugger
        # Without the runtime's private symbols, its code cannot be told from a method.
        if not self.addresses_of(["_herald_missPlain"]):
            raise missing_from_runtime("_herald_missPlain")
        self.messengers = self.addresses_of(MESSENGERS)
        self.slot_lookups = self.addresses_of(SLOT_LOOKUPS)
        self.lookups = self.addresses_of(IMP_LOOKUPS) | self.slot_lookups

    def addresses_of(self, names: list[str]) -> set[int]:
        return {address for name in names for address in self.debugger.addresses_of_code(name)}

    @property
    def pc(self) -> int:
        return self.debugger.register("pc")

    def move(self, motion: Motion, stops: Collection[int] = ()) -> None:
        if not self.debugger.move(motion, stops):
            raise Interrupted()

    def return_address(self) -> int:
        """At a function's first instruction."""
        if self.debugger.is_x86():
            return self.runtime.integer(self.debugger.register("sp"))
        return self.debugger.register("x30")

    def finish_call(self) -> int:
        """From a function's first instruction. Returns its result."""
        address, stack = self.return_address(), self.debugger.register("sp")
        # A call made inside this one may return to the same address.
        while self.pc != address or self.debugger.register("sp") < stack:
            self.move(Motion.CONTINUE, {address})
        return self.debugger.register("rax" if self.debugger.is_x86() else "x0")

    def finish_lookup(self) -> int:
        gives_slot = self.pc in self.slot_lookups
        result = self.finish_call()
        return Record(self.runtime, "objc_slot", result)["method"] if gives_slot else result

    def is_in_runtime(self, address: int) -> bool:
        return (self.debugger.image_at(address) or "").startswith(LIBRARY_PREFIX)

    def enter_method(self) -> bool:
        """From the start of a messenger or a method. Returns whether to stop where that leads."""
        sender = self.return_address()
        while (function := self.debugger.function_at(self.pc)) and ON_THE_WAY.match(function.name):
            if CALLED_ON_THE_WAY.match(function.name):
                self.finish_call()
            else:
                self.move(Motion.INSTRUCTION)
        # A method made from a block starts with a trampoline, in memory of its own.
        for _ in range(LONGEST_TRAMPOLINE):
            if self.debugger.image_at(self.pc):
                break
            self.move(Motion.INSTRUCTION)
        was_nil = self.pc == sender
        # Such as the +[NSObject initialize] that objc_alloc may cause.
        is_internal = self.is_in_runtime(sender) and self.is_in_runtime(self.pc)
        return not was_nil and not is_internal

    def step(self) -> None:
        depth, line = self.debugger.depth(), self.debugger.line()
        looked_up: set[int] = set()
        motion = Motion.NEXT_LINE
        at_start = self.pc in self.messengers | self.lookups
        while True:
            if not at_start:
                self.move(motion, self.messengers | self.lookups | looked_up)
            at_start = False
            if self.pc in self.lookups:
                looked_up.add(self.finish_lookup())
            elif self.pc in self.messengers | looked_up:
                if self.enter_method():
                    break
            elif motion == Motion.NEXT_LINE:
                return

            if self.debugger.depth() > depth:
                motion = Motion.OUT_OF_FRAME
            elif self.debugger.line() == line or looked_up:
                motion = Motion.NEXT_LINE
            else:
                return

        body = self.debugger.end_of_prologue(self.pc)
        if body != self.pc:
            self.move(Motion.CONTINUE, {body})


def step_into_send(runtime: Runtime, argument: str) -> Iterator[str]:
    if not runtime.debugger.can_run():
        raise Failure("there is no running program to step.")
    try:
        Stepper(runtime).step()
    except Interrupted:
        yield "The program stopped before it reached a method."
    runtime.debugger.show_position()
