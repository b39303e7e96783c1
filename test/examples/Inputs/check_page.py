"""Usage: check_page.py ROOT PAGE PROGRAM COMPILER...

Checks a page of the manual against its examples, and prints the name of each one that it ran.
A `console` block holds a utils/run command and its output; an `objc` block, a piece of an example.
"""

import difflib
import itertools
import os
import re
import subprocess
import sys
from pathlib import Path

COMMAND = re.compile(r"\$ ((?:\w+=\w+ )*)utils/run (\S+)")


def blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def steady(output: str) -> list[str]:
    """Without what differs between runs: addresses, process numbers and the places of buckets."""
    output = re.sub(r"0x[0-9a-f]+", "ADDRESS", re.sub(r"\[\d+\]", "[N]", output))
    runs = itertools.groupby(output.splitlines(), lambda line: line.startswith("  [N]"))
    return [line for are_buckets, run in runs for line in (sorted(run) if are_buckets else run)]


def without_indents(code: str) -> str:
    return re.sub(r"^ +", "", code, flags=re.MULTILINE)


def check_session(block: str, program: str, compiler: list[str]) -> Path:
    line, _, expected = block.partition("\n")
    command = COMMAND.fullmatch(line)
    if not command:
        sys.exit(f"cannot run: {line}")
    settings = dict(setting.split("=") for setting in command[1].split())
    source = Path(command[2])
    subprocess.run([compiler[0], source, *compiler[1:], "-o", program], check=True)
    # stdout is flushed by lines, as on a terminal, so that stderr falls into place.
    actual = subprocess.check_output(
        ["stdbuf", "-oL", program], env=os.environ | settings, stderr=subprocess.STDOUT, text=True
    )
    difference = difflib.unified_diff(steady(expected), steady(actual), "page", "run", lineterm="")
    if lines := list(difference):
        sys.exit("\n".join([line, *lines]))
    return source


def main(root: str, page_path: str, program: str, *compiler: str) -> None:
    os.chdir(root)
    page = Path(page_path).read_text()
    sources = [check_session(block, program, list(compiler)) for block in blocks(page, "console")]
    code = without_indents("".join(source.read_text() for source in sources))
    for excerpt in blocks(page, "objc"):
        if without_indents(excerpt) not in code:
            sys.exit(f"no example contains this:\n{excerpt}")
    print(*sources, sep="\n")


main(*sys.argv[1:])
