"""An ivar's value, as its type encoding describes it."""

import json
import re
import struct
from dataclasses import dataclass

from .debugger import WORD, Failure
from .runtime import Runtime

MOST_ELEMENTS = 16
LONGEST_STRING = 200

# Each one's format in Python's struct module.
NUMBERS = dict(zip("cCsSiIlLqQfdB", "bBhHiIqQqQfd?"))
POINTERS = "@#:*^"


class Unreadable(Exception):
    """The encoding does not say where the value's parts lie."""


@dataclass(frozen=True)
class Type:
    code: str
    size: int
    alignment: int
    # Of a structure or union: each field's name, offset and type. Of an array: its element.
    parts: tuple[tuple[str, int, "Type"], ...] = ()


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class Parser:
    def __init__(self, encoding: str) -> None:
        self.rest = encoding

    def take(self, pattern: str) -> str:
        match = re.match(pattern, self.rest)
        taken = match.group() if match else ""
        self.rest = self.rest.removeprefix(taken)
        return taken

    def type(self, among_named_fields: bool = False) -> Type:
        self.take("[rnNoORVA]*")
        code = self.take(".")
        if code in NUMBERS:
            size = struct.calcsize(NUMBERS[code])
            return Type(code, size, size)
        if code == "[":
            count = int(self.take(r"\d+") or 0)
            element = self.type()
            self.take(r"\]")
            return Type(code, count * element.size, element.alignment, (("", 0, element),))
        if code in ("{", "("):
            return self.aggregate(code)
        if code == "@":
            # Between named fields, a class's name is told from a field's by what follows it.
            self.take(r'\?(<.*?>)?|"[^"]*"' + ('(?=["})])' if among_named_fields else ""))
        elif code == "^":
            self.skip_pointee()
        elif not code or code not in POINTERS:
            raise Unreadable()
        return Type(code, WORD, WORD)

    def skip_pointee(self) -> None:
        self.take("[rnNoORVA^j]*")
        depth = 0
        while token := self.take('"[^"]*"|@\\?|.'):
            depth += (token in "{([") - (token in "})]")
            if depth <= 0:
                break

    def aggregate(self, code: str) -> Type:
        if not self.take("[^=})]*="):
            raise Unreadable()
        parts = []
        size, alignment = 0, 1
        while not self.take("[})]"):
            name = self.take('"[^"]*"')
            field = self.type(among_named_fields=bool(name))
            offset = round_up(size, field.alignment) if code == "{" else 0
            parts.append((name.strip('"'), offset, field))
            size, alignment = max(size, offset + field.size), max(alignment, field.alignment)
        return Type(code, round_up(size, alignment), alignment, tuple(parts))


def parse(encoding: str) -> Type | None:
    try:
        return Parser(encoding).type()
    except Unreadable:
        return None


def describe_object(runtime: Runtime, pointer: int) -> str:
    if not pointer:
        return "nil"
    if itself := runtime.class_at(pointer):
        return f"<{'metaclass' if itself.is_meta else 'class'} {itself.name} {pointer:#x}>"
    cls = runtime.class_of(pointer)
    return f"<{cls.name} {pointer:#x}>" if cls else f"{pointer:#x} (not an object)"


def describe_pointer(runtime: Runtime, code: str, pointer: int) -> str:
    if code in "@#":
        return describe_object(runtime, pointer)
    if not pointer:
        return "NULL"
    try:
        if code == ":":
            return f"@selector({runtime.selector_name(pointer)})"
        if code == "*":
            text = runtime.text(pointer, LONGEST_STRING + 1)
            more = "..." if len(text) > LONGEST_STRING else ""
            return json.dumps(text[:LONGEST_STRING], ensure_ascii=False) + more
    except Failure:
        return f"{pointer:#x} (unreadable)"
    return f"{pointer:#x}"


def describe_value(runtime: Runtime, type: Type, address: int) -> str:
    if type.code in NUMBERS:
        (number,) = struct.unpack(NUMBERS[type.code], runtime.debugger.read(address, type.size))
        return f"{number:.7g}" if type.code == "f" else str(number).lower()
    if type.code in POINTERS:
        return describe_pointer(runtime, type.code, runtime.integer(address))
    if type.code == "[":
        element = type.parts[0][2]
        places = range(address, address + type.size, element.size or 1)
        texts = [describe_value(runtime, element, place) for place in places[:MOST_ELEMENTS]]
        return "[" + ", ".join(texts + ["..."] * (len(places) > MOST_ELEMENTS)) + "]"
    texts = [
        (f"{name} = " if name else "") + describe_value(runtime, field, address + offset)
        for name, offset, field in type.parts
    ]
    return "{" + ", ".join(texts) + "}"
