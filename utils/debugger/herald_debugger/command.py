"""The command line of `objc`."""

from dataclasses import dataclass
from typing import Callable, Iterator

from .breaking import break_on_method
from .debugger import Debugger, Failure
from .reports import report_cache, report_class, report_object, table
from .runtime import Runtime
from .stepping import step_into_send


@dataclass(frozen=True)
class Subcommand:
    parameter: str
    help: str
    run: Callable[[Runtime, str], Iterator[str]]
    needs_memory: bool = True


SUBCOMMANDS = {
    "object": Subcommand("EXPRESSION", "Print an object with its ivars.", report_object),
    "class": Subcommand("CLASS", "Print a class with its chain and members.", report_class),
    "cache": Subcommand("[--all] CLASS", "Print a cache; --all with empty buckets.", report_cache),
    "break": Subcommand("-[Class selector]", "Stop in that method.", break_on_method, False),
    "step": Subcommand("", "Step into the method of this line's next send.", step_into_send, False),
}

SUMMARIES = [(f"objc {name} {each.parameter}", each.help) for name, each in SUBCOMMANDS.items()]
HELP = "\n".join(
    [
        "Look into a program that runs on Herald, the Objective-C runtime.",
        "",
        *table(SUMMARIES, ""),
        "",
        "CLASS is a name, or an expression for a class or an object. +CLASS is its metaclass.",
    ]
)


def run(debugger: Debugger, line: str) -> Iterator[str]:
    """Yields the lines to print. Raises Failure."""
    name, _, argument = line.strip().partition(" ")
    argument = argument.strip()
    if name in ("", "help", "--help"):
        yield HELP
        return
    subcommand = SUBCOMMANDS.get(name)
    if not subcommand:
        raise Failure(f"unknown command 'objc {name}'. Choose from {', '.join(SUBCOMMANDS)}.")
    if bool(argument) != bool(subcommand.parameter):
        raise Failure(f"usage: objc {name} {subcommand.parameter}".rstrip())
    if subcommand.needs_memory and not debugger.has_memory():
        raise Failure("there is no process or core file. Run the program first.")
    yield from subcommand.run(Runtime(debugger), argument)
