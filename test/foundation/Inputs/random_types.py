"""Usage: random_types.py SEED COUNT

Prints COUNT random C types for any-type.m. Each has a function that fills a value, one that
compares two, and a CASE line with the arguments that come before it in a message.
"""
import random
import sys
from dataclasses import dataclass

INTEGERS = {"BOOL": 8, "char": 8, "unsigned char": 8, "short": 16, "unsigned short": 16, "int": 32,
            "unsigned": 32, "long": 64, "unsigned long long": 64}
REALS = ["float", "float", "double", "double", "long double"]
RARE = ["_Bool", "__int128", "_Complex float", "_Complex double", "_Complex long double"]
ADDRESSES = ["SEL", "Class"]


@dataclass
class Leaf:
    """A scalar in a value: the C expression that follows the value's name, and what it holds."""
    path: str
    value: str

    def comparison(self) -> str:
        """A decoded selector may have types."""
        form = "sel_isEqual({}, {})" if self.value.startswith("@selector") else "{} == {}"
        return form.format(f"(*one){self.path}", f"(*other){self.path}")


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.tags = 0

    def value_of(self, scalar: str) -> str:
        bits = self.random.getrandbits(64)
        if scalar == "SEL":
            return "@selector(description)"
        if scalar == "Class":
            return "[NSArray class]"
        if scalar == "_Bool":
            return "1"
        if scalar == "__int128":
            return f"(__int128){bits >> 1}ull << 64 | {bits}ull"
        if scalar in INTEGERS:
            return f"({scalar}){bits}ull"
        # These fit the fraction of any type, except in the low bits of a long double.
        real = f"{bits % 1000}.25" + (" + 0x1p-52L" if scalar.endswith("long double") else "")
        return f"{real} + 3.5i" if scalar.startswith("_Complex") else real

    def scalar(self, palette: list[str]) -> tuple[str, list[Leaf]]:
        name = self.random.choice(palette)
        return name, [Leaf("", self.value_of(name))]

    def member(self, name: str, depth: int, palette: list[str],
               has_bit_fields: bool) -> tuple[str, list[Leaf]]:
        if has_bit_fields and self.random.random() < 0.5:
            declared = self.random.choice(["unsigned"] * 3 + [each for each in INTEGERS
                                                              if each.startswith("unsigned")])
            width = self.random.randint(1, self.random.choice([8, INTEGERS[declared]]))
            value = f"{self.random.getrandbits(width) | 1 << width - 1}ull"
            return f"{declared} {name} : {width};", [Leaf(f".{name}", value)]
        count = self.random.choice([0, 0, 0, 1, 2, 3])
        if depth > 0 and self.random.random() < 0.3:
            text, leaves = self.aggregate(depth - 1, palette, has_bit_fields)
        else:
            text, leaves = self.scalar(palette)
        places = [f".{name}[{index}]" for index in range(count)] or [f".{name}"]
        # Each element differs from the next, so that a wrong stride shows.
        return (f"{text} {name}{f'[{count}]' if count else ''};",
                [Leaf(place + leaf.path, leaf.value if leaf.value[0] in "@[" else
                      f"({leaf.value}) - {index}")
                 for index, place in enumerate(places) for leaf in leaves])

    def aggregate(self, depth: int, palette: list[str],
                  has_bit_fields: bool) -> tuple[str, list[Leaf]]:
        is_union = self.random.random() < 0.25
        if is_union:
            palette = [each for each in palette if each not in ADDRESSES] or ["int"]
        members = [self.member(f"m{index}", depth, palette, has_bit_fields)
                   for index in range(self.random.choice([1, 2, 2, 3, 4]))]
        self.tags += 1
        body = " ".join(text for text, _ in members)
        live = [self.random.choice(members)] if is_union else members
        return (f"{'union' if is_union else 'struct'} Tag{self.tags} {{ {body} }}",
                [leaf for _, leaves in live for leaf in leaves])

    def print_case(self, number: int) -> None:
        # A type with few kinds of member is small or uniform, and so travels in registers.
        scalars = [*INTEGERS, *REALS, *REALS, *RARE, *ADDRESSES]
        palette = self.random.sample(scalars, self.random.choice([1, 2, 2, 3, 6]))
        if self.random.random() < 0.1:
            text, leaves = self.scalar([*RARE[1:], "long double"])
        else:
            text, leaves = self.aggregate(2, palette, self.random.random() < 0.3)
        fill = " ".join(f"(*one){leaf.path} = {leaf.value};" for leaf in leaves)
        same = " && ".join(leaf.comparison() for leaf in leaves)
        before = ["long"] * self.random.randint(0, 7) + ["double"] * self.random.randint(0, 8)
        self.random.shuffle(before)
        parameters = " ".join(f":({kind})p{index}" for index, kind in enumerate(before))
        arguments = " ".join(f":{index + 1}" for index in range(len(before)))
        check = "".join(f"p{index} == {index + 1} && " for index in range(len(before)))
        print(f"typedef {text} Type{number};\n"
              f"static void fill{number}(Type{number} *one) {{ {fill} }}\n"
              f"static int same{number}(Type{number} *one, Type{number} *other) "
              f"{{ return {same}; }}\n"
              f"CASE({number}, {int(':' in text)}, {parameters}, {arguments}, {check}1)")


def main() -> None:
    generator = Generator(int(sys.argv[1]))
    for number in range(int(sys.argv[2])):
        generator.print_case(number)


main()
