"""The runtime's data, read from memory alone, so that it works on a core file too.

Offsets, sizes and flags come from the runtime's debug information, under their C++ names.
"""

import functools
from dataclasses import dataclass
from typing import Callable, Iterator

from .debugger import WORD, Debugger, Failure

# ISA_CLASS_MASK in support/abi.h. Debug information does not record macros.
ISA_CLASS_MASK = 0x0000FFFFFFFFFFF8
LONGEST_NAME = 4096


def follow(first: int, successor: Callable[[int], int]) -> Iterator[int]:
    """The nodes of a linked list, which in a damaged process may be a ring."""
    seen = set()
    node = first
    while node:
        if node in seen:
            raise Failure(f"the runtime's data is damaged: a list comes back to {node:#x}.")
        seen.add(node)
        yield node
        node = successor(node)


@dataclass(frozen=True)
class Record:
    """One of the runtime's structures, at an address."""

    runtime: "Runtime"
    type: str
    address: int

    def address_of(self, field: str) -> int:
        return self.address + self._place(field)[0]

    def __getitem__(self, field: str) -> int:
        offset, size = self._place(field)
        return self.runtime.integer(self.address + offset, size)

    def text(self, field: str) -> str:
        return self.runtime.text(self[field])

    def part(self, field: str, type: str) -> "Record":
        return Record(self.runtime, type, self.address_of(field))

    def _place(self, field: str) -> tuple[int, int]:
        place = self.runtime.layout(self.type).fields.get(field)
        if not place:
            raise Failure(
                f"this runtime's {self.type} has no '{field}'. "
                "Load the debugger script that came with it."
            )
        return place


@dataclass(frozen=True)
class Method:
    selector: str
    types: str
    imp: int


@dataclass(frozen=True)
class Ivar:
    name: str
    type: str
    offset: int


@dataclass(frozen=True)
class Bucket:
    selector: int
    # The name of a herald::BucketState.
    state: str
    imp: int


@dataclass(frozen=True)
class Class:
    """A class or a metaclass. Only a realized one has data, and so members."""

    runtime: "Runtime"
    address: int

    @property
    def record(self) -> Record:
        return Record(self.runtime, "objc_class", self.address)

    @property
    def cache(self) -> Record:
        return self.record.part("cache", "herald::MethodCache")

    def has(self, flag: str) -> bool:
        return bool(self.cache["flags"] & self.runtime.enumerators("herald::ClassFlag")[flag])

    @property
    def data(self) -> Record:
        if self.has("kGnuRecord"):
            word = Record(self.runtime, "herald::gnu::ClassRecord", self.address)["data"]
        else:
            word = self.record["dataWord"]
        return Record(self.runtime, "herald::ClassData", word - word % WORD)

    @property
    def is_realized(self) -> bool:
        return self.has("kRealized") and self.data["record"] == self.address

    @property
    def is_meta(self) -> bool:
        if self.is_realized:
            return self.has("kMetaclass")
        return self.address not in self.runtime.compiled_classes.values()

    @property
    def name(self) -> str:
        if self.is_realized:
            return self.data.text("name") or "(unnamed)"
        return self.runtime.compiled_names.get(self.address, f"{self.address:#x}")

    @property
    def sign(self) -> str:
        return "+" if self.is_meta else "-"

    @property
    def metaclass(self) -> "Class":
        return Class(self.runtime, self.record["isa"])

    def chain(self) -> list["Class"]:
        """The class, and then its superclasses."""
        links = follow(self.address, lambda at: Class(self.runtime, at).record["superclassLink"])
        return [Class(self.runtime, address) for address in links]

    def methods(self) -> Iterator[Method]:
        """In the order of the search: of two with one selector, the first is in force."""
        for method in self._members("methods", "objc_method"):
            types = method.part("description", "objc_method_description").text("types")
            yield Method(method.text("key"), types, method["imp"])

    def ivars(self) -> list[Ivar]:
        members = self._members("ivars", "objc_ivar")
        ivars = [Ivar(ivar.text("name"), ivar.text("type"), ivar["offset"]) for ivar in members]
        return sorted(ivars, key=lambda ivar: ivar.offset)

    def properties(self) -> list[tuple[str, str]]:
        members = self._members("properties", "objc_property")
        return [(member.text("name"), member.text("attributes")) for member in members]

    def protocols(self) -> list[str]:
        records = map(self.runtime.integer, self._items("protocols", WORD))
        return [Record(self.runtime, "herald::ProtocolRecord", at).text("name") for at in records]

    def buckets(self) -> list[Bucket]:
        """None at all for the shared empty table."""
        mask, first = self.cache["mask_"], self.cache["buckets_"]
        size = self.runtime.layout("herald::Bucket").size
        count = mask + 1 if mask else 0
        records = (Record(self.runtime, "herald::Bucket", first + i * size) for i in range(count))
        states = self.runtime.enumerators("herald::BucketState")
        names, bits = {value: name for name, value in states.items()}, max(states.values())
        return [Bucket(record["key_"] & ~bits, names[record["key_"] & bits], record["imp_"])
                for record in records]

    def _members(self, chain: str, type: str) -> Iterator[Record]:
        for address in self._items(chain, self.runtime.layout(type).size):
            yield Record(self.runtime, type, address)

    def _items(self, chain: str, item_size: int) -> Iterator[int]:
        # Chains and chunks start alike whatever they hold. The debuggers agree on these names.
        def chunk(address: int) -> Record:
            return Record(self.runtime, "herald::Chunk<objc_method>", address)

        head = self.data.part(chain, "herald::Chain<objc_method>")["head_"]
        for each in map(chunk, follow(head, lambda address: chunk(address)["next"])):
            first = each.address_of("storage")
            yield from range(first, first + each["count"] * item_size, item_size)


class Runtime:
    """It remembers the list of classes, so make a new one after the program has run."""

    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self.layout = functools.cache(debugger.layout)
        self.enumerators = functools.cache(debugger.enumerators)

    def integer(self, address: int, size: int = WORD) -> int:
        return int.from_bytes(self.debugger.read(address, size), "little")

    def text(self, address: int, limit: int = LONGEST_NAME) -> str:
        """A C string, which is empty for null."""
        # An aligned piece never reaches into the next page, which may not be mapped.
        piece = 64
        data = b""
        while address and b"\0" not in data and len(data) < limit:
            start = address + len(data)
            data += self.debugger.read(start, piece - start % piece)
        return data.partition(b"\0")[0][:limit].decode(errors="backslashreplace")

    def variable(self, name: str, size: int = WORD, index: int = 0) -> int:
        return self.integer(self.debugger.address_of_variable(name) + index * size, size)

    def selector_name(self, selector: int) -> str:
        """Of either kind: see model/selector.h."""
        if selector % 2:
            return self.text(selector)
        word = Record(self, "herald::SelectorRecord", selector)["nameOrBinding"]
        all_ones = (1 << 64) - 1
        return self.text(min(word, word ^ all_ones))

    @functools.cached_property
    def compiled_classes(self) -> dict[str, int]:
        """Realized or not, by name. A class's own name comes before its aliases."""
        index_type = "herald::SharedIndex<herald::NamedClass>"
        address = self.debugger.address_of_variable("herald::compiledNames")
        table = Record(self, index_type + "::Table", Record(self, index_type, address)["table_"])
        if not table.address:
            return {}
        slots = self.debugger.read(table.address_of("slots"), (table["mask"] + 1) * WORD)
        addresses = filter(None, memoryview(slots).cast("Q"))
        entries = [Record(self, "herald::NamedClass", address) for address in addresses]
        entries.sort(key=lambda entry: entry["kind"])
        return {Record(self, "herald::Name", entry.address_of("name")).text("text"): entry["cls"]
                for entry in entries}

    @functools.cached_property
    def compiled_names(self) -> dict[int, str]:
        """Of classes and their metaclasses, by address."""
        names: dict[int, str] = {}
        for name, address in self.compiled_classes.items():
            names.setdefault(address, name)
            names.setdefault(Class(self, address).metaclass.address, name)
        return names

    def realized_classes(self) -> Iterator[Class]:
        """With the metaclasses, and with those that were made at run time."""
        seen = set()
        waiting = [self.variable("herald::firstRootClass")]
        while waiting:
            cls = Class(self, waiting.pop())
            if cls.address and cls.address not in seen:
                seen.add(cls.address)
                yield cls
                waiting += [cls.data["nextSibling"], cls.data["firstSubclass"]]

    def class_named(self, name: str) -> Class | None:
        if name in self.compiled_classes:
            return Class(self, self.compiled_classes[name])
        return next((c for c in self.realized_classes() if c.name == name and not c.is_meta), None)

    def class_at(self, address: int) -> Class | None:
        """None unless the address is that of a class or a metaclass."""
        cls = Class(self, address)
        # Outside the try, because a runtime without debug information is not a bad address.
        self.layout("objc_class")
        try:
            realized = cls.is_realized
        except Failure:
            realized = False
        return cls if realized or (address and address in self.compiled_names) else None

    def class_of(self, pointer: int) -> Class | None:
        """The class that messages go to. None unless the pointer is an object."""
        if pointer % WORD:
            return self.class_at(self._class_of_tagged(pointer))
        try:
            isa = self.integer(pointer)
        except Failure:
            return None
        return self.class_at(isa & ISA_CLASS_MASK)

    def _class_of_tagged(self, pointer: int) -> int:
        def look_up(table: str) -> int:
            shift = self.variable(f"objc_debug_{table}_slot_shift", size=4)
            slot = pointer >> shift & self.variable(f"objc_debug_{table}_slot_mask")
            return self.variable(f"objc_debug_{table}_classes", index=slot)

        address = look_up("taggedpointer")
        cls = self.class_at(address)
        is_extended = cls and cls.name == "__NSUnrecognizedTaggedPointer"
        return look_up("taggedpointer_ext") if is_extended else address

    def count_of(self, pointer: int, cls: Class) -> str | None:
        """An object's reference count in words, if it is in or before the object."""
        def constant(name: str) -> int:
            return self.debugger.constant("herald::" + name)

        if not cls.has("kStockCounts") or cls.has("kImmortal"):
            return None
        word = self.integer(pointer)
        if not word & constant("kPackedIsa"):
            if not cls.has("kCountBeforeObject"):
                return None
            word = self.integer(pointer - WORD)
        if word & constant("kDying"):
            return "deallocating"
        if word & constant("kSpilled"):
            return "retain count in the thousands"
        return f"retain count {(word >> constant('kCountShift')) + 1}"
