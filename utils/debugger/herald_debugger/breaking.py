"""objc break: a breakpoint on whatever code a class runs for a selector."""

import re
from typing import Callable, Iterator

from .debugger import Debugger, Failure
from .runtime import Class, Runtime

METHOD = re.compile(r"([-+])\[\s*([^\s()]+)\s*(\(\w*\))?\s+([^\s\]]+)\s*\]")


def find_code(runtime: Runtime, cls: Class, selector: str) -> tuple[Class, int] | None:
    """The class that has the method, and its code."""
    for owner in cls.chain():
        if owner.is_realized:
            found = [method.imp for method in owner.methods() if method.selector == selector]
        else:
            found = runtime.debugger.addresses_of_code(f"{owner.sign}[{owner.name} {selector}]")
        if found:
            return owner, found[0]
    return None


def receiver_is_kind_of(debugger: Debugger, sign: str, name: str) -> Callable[[], bool]:
    """It goes by the name, and so still holds when the program is run again."""
    runtime = Runtime(debugger)

    def condition() -> bool:
        receiver = debugger.first_parameter()
        if receiver is None:
            receiver = debugger.register("rdi" if debugger.is_x86() else "x0")
        cls = runtime.class_of(receiver)
        # A needless stop is better than a missed one.
        return not cls or any((each.sign, each.name) == (sign, name) for each in cls.chain())

    return condition


def find_running_class(runtime: Runtime, name: str) -> Class | None:
    try:
        return runtime.class_named(name) if runtime.debugger.has_memory() else None
    except Failure:
        return None


def break_on_method(runtime: Runtime, argument: str) -> Iterator[str]:
    debugger = runtime.debugger
    match = METHOD.fullmatch(argument)
    if not match:
        raise Failure(f"'{argument}' is not of the form -[Class selector] or +[Class selector].")
    sign, name, category, selector = match.groups("")
    wanted = f"{sign}[{name}{category} {selector}]"

    cls = None if category else find_running_class(runtime, name)
    if not cls:
        debugger.add_breakpoint(wanted, None)
        if not debugger.addresses_of_code(wanted):
            yield (
                f"No function is named {wanted} yet, so the breakpoint waits for one. "
                "An inherited method can be found only once its class is loaded."
            )
        return

    found = find_code(runtime, cls.metaclass if sign == "+" else cls, selector)
    if not found or not found[1]:
        raise Failure(f"{name} has no method {sign}{selector}, of its own or inherited.")
    owner, imp = found
    function = debugger.function_at(imp)
    # Unlike an address, a name is good for the next run too.
    is_named = function and debugger.addresses_of_code(function.name) == [imp]
    place: str | int = function.name if function and is_named else debugger.end_of_prologue(imp)

    compiled_as = METHOD.fullmatch(function.name) if function else None
    if compiled_as and compiled_as.group(1, 2) == (sign, name) and owner.name == name:
        debugger.add_breakpoint(place, None)
    else:
        debugger.add_breakpoint(place, receiver_is_kind_of(debugger, sign, name))
        code = function.name if function else f"{imp:#x}"
        yield f"{wanted} runs {code}. It stops only for {name} and its subclasses."
