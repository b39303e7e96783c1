"""The commands that only read memory. Each yields the lines that it prints."""

import re
from typing import Iterator, Sequence

from .debugger import WORD, Failure
from .runtime import Class, Ivar, Runtime
from .values import describe_object, describe_value, parse

MOST_RAW_BYTES = 16


def table(rows: Sequence[Sequence[str]], indent: str) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        yield (indent + "  ".join(map(str.ljust, row, widths))).rstrip()


def describe_code(runtime: Runtime, imp: int) -> str:
    function = runtime.debugger.function_at(imp)
    return function.name if function and function.start == imp else f"{imp:#x}"


def class_of_object(runtime: Runtime, pointer: int) -> Class:
    cls = runtime.class_of(pointer)
    if not cls:
        raise Failure(f"{pointer:#x} is not an object: it leads to no known class.")
    return cls


def evaluate(runtime: Runtime, expression: str) -> int:
    """Follows object->ivar itself: a debugger's offsets are the compiler's, and ivars move."""
    if named := runtime.class_named(expression):
        return named.address
    if path := re.fullmatch(r"(\w+(?:->\w+)*)->(\w+)", expression):
        pointer = evaluate(runtime, path[1])
        cls = runtime.class_of(pointer) if pointer % WORD == 0 else None
        for owner in cls.chain() if cls and cls.is_realized else []:
            for ivar in owner.ivars():
                if ivar.name == path[2] and ivar.type.startswith(("@", "#")):
                    return runtime.integer(pointer + ivar.offset)
    try:
        return runtime.debugger.evaluate(expression)
    except Failure:
        if expression.isidentifier():
            raise Failure(f"there is no class or variable named '{expression}'.") from None
        raise


def find_class(runtime: Runtime, argument: str) -> Class:
    """By its name, or by an expression for it or an instance. After a '+', its metaclass."""
    pointer = evaluate(runtime, argument.removeprefix("+").strip())
    cls = runtime.class_at(pointer) or class_of_object(runtime, pointer)
    return cls.metaclass if argument.startswith("+") else cls


def title(cls: Class) -> str:
    return f"metaclass of {cls.name}" if cls.is_meta else cls.name


def describe_ivar(runtime: Runtime, pointer: int, ivar: Ivar, offsets: list[int]) -> str:
    """The offsets are those of all the class's ivars, and then that of its end."""
    room = min((each for each in offsets if each > ivar.offset), default=ivar.offset) - ivar.offset
    type = parse(ivar.type)
    # GNUstep's ABI gives a bit-field its plain type, and it shows only by overlapping another.
    if type and type.size <= room and (offsets.count(ivar.offset) == 1 or not type.size):
        return describe_value(runtime, type, pointer + ivar.offset)
    room = min(room, type.size) if type else room
    data = runtime.debugger.read(pointer + ivar.offset, min(room, MOST_RAW_BYTES))
    return f"bytes {data.hex(' ')}" + (" ..." if room > MOST_RAW_BYTES else "")


def report_object(runtime: Runtime, expression: str) -> Iterator[str]:
    pointer = evaluate(runtime, expression)
    heading = describe_object(runtime, pointer)
    if not pointer or runtime.class_at(pointer):
        yield heading
        return
    cls = class_of_object(runtime, pointer)
    if pointer % WORD:
        yield f"{heading}, a tagged pointer"
        return
    if not cls.is_realized:
        yield f"{heading}, whose class is not realized: its ivars have no offsets yet"
        return
    count = runtime.count_of(pointer, cls)
    yield f"{heading}, {count}" if count else heading
    for owner in reversed(cls.chain()):
        ivars = [ivar for ivar in owner.ivars() if ivar.offset > 0]
        offsets = [ivar.offset for ivar in ivars] + [owner.data["instanceSize"]]
        if ivars:
            yield f"  {owner.name}:"
        for ivar in ivars:
            yield f"    {ivar.name} = {describe_ivar(runtime, pointer, ivar, offsets)}"


def method_rows(runtime: Runtime, cls: Class) -> Iterator[tuple[str, ...]]:
    seen = set()
    for method in sorted(cls.methods(), key=lambda method: method.selector):
        note = " (overridden)" if method.selector in seen else ""
        seen.add(method.selector)
        yield cls.sign + method.selector, method.types, describe_code(runtime, method.imp) + note


def report_class(runtime: Runtime, argument: str) -> Iterator[str]:
    cls = find_class(runtime, argument)
    yield describe_object(runtime, cls.address)
    yield "  chain: " + " -> ".join(map(title, cls.chain()))
    if not cls.is_realized:
        yield "  not realized: the runtime reads a class's members when it is first used"
        return
    state = "initialized" if cls.has("kInitialized") else "not initialized"
    yield f"  {state}; instances take {cls.data['instanceSize']} bytes"
    if protocols := cls.protocols():
        yield "  protocols: " + ", ".join(protocols)
    halves = [cls] if cls.is_meta else [cls, cls.metaclass]
    sections: dict[str, Sequence[Sequence[str]]] = {
        "ivars": [(f"+{ivar.offset}", ivar.name, ivar.type) for ivar in cls.ivars()],
        "properties": cls.properties(),
        "methods": [row for half in halves for row in method_rows(runtime, half)],
    }
    for heading, rows in sections.items():
        if rows:
            yield f"  {heading}:"
            yield from table(rows, "    ")


def report_cache(runtime: Runtime, argument: str) -> Iterator[str]:
    with_empty = argument.startswith("--all ")
    cls = find_class(runtime, argument.removeprefix("--all ").strip())
    buckets = cls.buckets()
    if not buckets:
        yield f"cache of {title(cls)}: the shared empty table"
        return
    kind = "constant cache" if cls.has("kConstantCache") else "cache"
    occupied = sum(bucket.selector != 0 for bucket in buckets)
    yield f"{kind} of {title(cls)}: {occupied} of {len(buckets)} buckets occupied"

    no_method = {"Voided": "(voided)", "Unanswered": "(no method)", "Observed": "(watched)"}
    rows = []
    for index, bucket in enumerate(buckets):
        if bucket.selector:
            code = no_method.get(bucket.state) or describe_code(runtime, bucket.imp)
            rows.append((f"[{index}]", runtime.selector_name(bucket.selector), code))
        elif with_empty:
            rows.append((f"[{index}]", "", ""))
    yield from table(rows, "  ")
