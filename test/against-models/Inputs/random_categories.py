"""Prints a random hierarchy, categories for two plugins, and what each send must give."""

import itertools
import random
import sys

CLASSES, SELECTORS, PLUGINS = 12, 10, 2

random.seed(int(sys.argv[1]))
parents = [random.randrange(index) if index else None for index in range(CLASSES)]
methods: dict[tuple[int, str, int], int] = {}
serial = itertools.count(1)


def define(index: int, category: str) -> None:
    print(f"@implementation C{index} {category}")
    for sign, selector in itertools.product("-+", range(SELECTORS)):
        if random.random() < 0.15:
            answer = methods[index, sign, selector] = next(serial)
            print(f"{sign} (long)method{selector} {{ return {answer}; }}")
    print("@end")


def find(index: int | None, sign: str, selector: int) -> int:
    if index is None:
        return 0
    return methods.get((index, sign, selector)) or find(parents[index], sign, selector)


for index, parent in enumerate(parents):
    print(f"@interface C{index} : {'TestRoot' if parent is None else f'C{parent}'} @end")
answers = []
for stage in range(PLUGINS + 1):
    print(f"#if STAGE == {stage}")
    for index in range(CLASSES):
        if stage == 0:
            define(index, "")
        define(index, f"(Stage{stage})")
    print("#endif")
    answers += [find(*key) for key in itertools.product(range(CLASSES), "-+", range(SELECTORS))]
print(f"enum {{ kClasses = {CLASSES}, kSelectors = {SELECTORS} }};")
print("#define ANSWERS", ", ".join(map(str, answers)))
