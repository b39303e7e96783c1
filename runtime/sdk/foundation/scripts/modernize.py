"""Rules that rewrite Base's declarations in the way that a Mac's Foundation writes them."""
import re

from interfaces import Interface, Member, edited, interfaces_of, setter_of
from source_text import without_comments

GENERIC_MACRO = re.compile(r"(?<!define )GS_GENERIC_(CLASS|TYPE_F|TYPE)\(([^()]*)\)")
GNUSTEP_ONLY = re.compile(
    r"^#\s*if\s*OS_API_VERSION\(GS_API_NONE,\s*GS_API_NONE\).*?^#\s*endif", re.M | re.S)
ROOT_CLASSES = {"NSObject", "NSProxy"}
# A Mac declares only the primitive getters of a class cluster in the class itself. A subclass may
# have a property synthesized in place of any other.
CLUSTERS = re.compile(r"NS(Mutable)?(String|Array|Dictionary|Set|OrderedSet|Data|Date|Enumerator|"
                      r"Coder|Value|AttributedString|TimeZone|Locale)")
PRIMITIVES = {"length", "count", "bytes", "mutableBytes", "string", "objCType", "name", "data"}
# These have no arguments and give a result, but they do something or make something new.
ACTIONS = re.compile(r"(init|new|alloc|copy|mutableCopy|decode|read|seek|try|next|begin)([A-Z].*)?|"
                     r".*Enumerator|load|unload|parse|resume|suspend|synchronize|description|hash")
COPIED = re.compile(r"NS(String|AttributedString|Array|Dictionary|Set|Data|Date|URL|Number|Locale|"
                    r"Calendar|TimeZone|CharacterSet)\b.*|\w+(Block|Handler)")
NULLABILITY = re.compile(r"^(nullable|nonnull) ")
OWNERS_OF_BYTES = re.compile(r"NS(Mutable)?(String|Data|Value|MethodSignature|FileManager)")
BYTES = re.compile(r"const (char|void|GSNativeChar) ?\*")


def expand_generics(text: str) -> str:
    def expand(macro: re.Match[str]) -> str:
        first, _, others = macro[2].partition(",")
        return f"{first.strip()}<{' '.join(others.split())}>" if macro[1] == "CLASS" else first
    while (shorter := GENERIC_MACRO.sub(expand, text)) != text:
        text = shorter
    return text


def makes_instance(cls: str, method: Member) -> bool:
    """A factory is named for the last word of its class, as in +dataWithBytes:length:."""
    if method.selectors[0].startswith("-"):
        return bool(re.match(r"-init([A-Z:]|$)", method.selectors[0]))
    noun = re.findall(r"[A-Z][a-z]+|URL$|UUID$", cls)[-1].lower()
    return cls not in ROOT_CLASSES and noun in method.selectors[0].partition(":")[0].lower()


def gives_own_bytes(cls: str, method: Member) -> bool:
    """ARC must be told, or it may free the object while its bytes are in use."""
    return (bool(OWNERS_OF_BYTES.fullmatch(cls)) and method.selectors[0].startswith("-")
            and (bool(BYTES.fullmatch(method.type)) or method.rest == "mutableBytes"))


def is_getter(interface: Interface, method: Member) -> bool:
    name = method.selectors[0][1:]
    if (":" in name or "(" in method.type or method.type in ("void", "oneway void", "instancetype")
            or ACTIONS.fullmatch(name) or name.startswith("_") or interface.name in ROOT_CLASSES):
        return False
    return (not CLUSTERS.fullmatch(interface.name) or name in PRIMITIVES
            or method.selectors[0].startswith(("-is", "+")))


def as_property(getter: Member, methods: dict[str, Member]) -> str:
    sign, selector = getter.selectors[0][0], getter.selectors[0][1:]
    attributes = ["class"] if sign == "+" else []
    name = selector
    adjective = selector[2:3].lower() + selector[3:]
    if re.match(r"is[A-Z][a-z]", selector) and sign + adjective not in methods:
        name = adjective
        attributes.append(f"getter={selector}")
    type_name = NULLABILITY.sub("", getter.type)
    setter = methods.get(sign + setter_of(name))
    takes = f":({getter.type})".replace(" ", "")
    if (not setter or setter.type != "void" or takes not in setter.rest.replace(" ", "")
            or "HERALD_ABSENT" in setter.rest):
        attributes.append("readonly")
    elif COPIED.fullmatch(type_name):
        attributes.append("copy")
    elif name in ("delegate", "target"):
        attributes.append("assign")
    elif re.fullmatch(r"id\b.*|NS(?!Zone)\w+ ?\*", type_name):
        attributes.append("retain")
    attributes += NULLABILITY.findall(getter.type)
    listed = f"({', '.join(attributes)}) " if attributes else ""
    return f"@property {listed}{type_name} {name}{getter.rest[len(selector):]};"


def hide_variables(text: str, interface: Interface) -> list[tuple[int, int, str]]:
    """A subclass may use the same names, as it may on a Mac."""
    variables = re.compile(r"\s*\{(.*?)^\}", re.M | re.S).match(
        without_comments(text[:interface.end]), interface.members_start)
    if not variables or "GS_EXPOSE" in variables[1] or interface.name in ROOT_CLASSES:
        return []
    return [(variables.start(1), variables.start(1), f"\n#if GS_EXPOSE({interface.name})"),
            (variables.end(1), variables.end(1), "#endif\n")]


def modernize(text: str) -> str:
    edits = []
    extensions = [range(*each.span()) for each in GNUSTEP_ONLY.finditer(text)]
    for interface in interfaces_of(text):
        edits += hide_variables(text, interface)
        methods = {each.selectors[0]: each for each in interface.members if not each.is_property}
        properties = {each.selectors[0] for each in interface.members if each.is_property}
        for method in interface.members:
            if method.is_property:
                continue
            before = (method.type, method.rest)
            if method.type == "id" and makes_instance(interface.name, method):
                method.type = "instancetype"
            if gives_own_bytes(interface.name, method):
                method.rest += " NS_RETURNS_INNER_POINTER"
            is_a_macs = not (re.match("GNU|GS", interface.category or "")
                             or any(method.start in each for each in extensions))
            if is_a_macs and method.selectors[0] not in properties and is_getter(interface, method):
                properties.add(method.selectors[0])
                edits.append((method.start, method.end, as_property(method, methods)))
            elif before != (method.type, method.rest):
                sign = method.selectors[0][0]
                edits.append((method.start, method.end, f"{sign} ({method.type}) {method.rest};"))
    return edited(text, edits)
