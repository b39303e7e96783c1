"""Finds the interfaces in a header, and the methods and properties that they declare."""
import re
from dataclasses import dataclass

from source_text import selector_of, without_comments

INTERFACE = re.compile(
    r"^[ \t]*@interface\s+(?P<name>\w+)\s*(?:<[^;:()]*>(?=\s*[:(]))?"
    r"\s*(?:\((?P<category>[\w\s]*)\))?"
    r"(?P<heading>[^;{@#]*?)(?=^[ \t]*[-+]|[{@#]|\w+\()(?P<members>.*?)@end", re.M | re.S)
MEMBER = re.compile(r"^[ \t]*(?P<text>(?:[-+]\s*[(\w]|@property\b)[^;]*;)", re.M)
# A type's parentheses may be nested, as for a block that takes a block.
TYPE = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
METHOD = re.compile(rf"(?P<sign>[-+])\s*(?:\((?P<type>{TYPE})\))?\s*(?P<rest>.*);", re.S)
PROPERTY = re.compile(
    r"@property\s*(?:\((?P<attributes>[^)]*)\))?"
    r"(?:[^(]*\(\^(?P<block>\w+)\).*|"
    r".*?\b(?P<name>\w+)(?:\s+[A-Z]+_[A-Z_]+(?:\(.*\))?)*)\s*;", re.S)


@dataclass
class Member:
    """A method or a property. Its selectors begin with their sign."""
    start: int
    end: int
    selectors: list[str]
    # These are for methods: the result's type, and all that follows it.
    type: str = ""
    rest: str = ""

    @property
    def is_property(self) -> bool:
        return not self.type


@dataclass
class Interface:
    name: str
    # This is None for the class itself, and empty for an extension.
    category: str | None
    start: int
    members_start: int
    end: int
    members: list[Member]


def setter_of(name: str) -> str:
    return f"set{name[0].upper()}{name[1:]}:"


def parse_member(found: re.Match[str]) -> Member:
    start, end = found.span("text")
    if method := METHOD.fullmatch(found["text"]):
        selector = method["sign"] + selector_of(method["rest"])
        result = " ".join((method["type"] or "id").split())
        return Member(start, end, [selector], result, " ".join(method["rest"].split()))
    declared = PROPERTY.fullmatch(found["text"])
    assert declared, found["text"]
    name = declared["block"] or declared["name"]
    attributes = declared["attributes"] or ""
    sign = "+" if re.search(r"\bclass\b", attributes) else "-"
    getter = re.search(r"getter\s*=\s*(\w+)", attributes)
    selectors = [getter[1] if getter else name]
    if "readonly" not in attributes:
        selectors.append(setter_of(name))
    return Member(start, end, [sign + selector for selector in selectors])


def interfaces_of(text: str) -> list[Interface]:
    code = without_comments(text)
    return [Interface(found["name"], found["category"], found.start(), found.start("members"),
                      found.end(),
                      list(map(parse_member, MEMBER.finditer(code, *found.span("members")))))
            for found in INTERFACE.finditer(code)]


def edited(text: str, edits: list[tuple[int, int, str]]) -> str:
    """Each edit puts a string in place of a span of the text as it was."""
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text
