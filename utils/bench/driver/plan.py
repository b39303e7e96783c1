"""Turns jobs into commands that are ready to run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .catalog import MOST_IMAGES
from .measure import Command, Key
from .model import Job, Program, Threads, Variant
from .programs import Builder, copy_plugin, plugin_directory
from .runtimes import Runtime

# The runtime under each variant, apart from GCC's ABI and under it.
Runtimes = Mapping[Variant, Runtime]

# These are timed from outside, as whole processes.
LAUNCHED = (Program.WHOLE_RUN, Program.ON_FOUNDATION)


@dataclass(frozen=True)
class Plan:
    commands: dict[Key, Command]
    launcher: Path


def arguments(job: Job, variant: Variant, milliseconds: int) -> list[str]:
    if job.program in LAUNCHED:
        return [] if job.threads == Threads.ONE else ["second-thread"]
    workload = (variant == Variant.PEER and job.peer_workload) or job.workload
    return [workload, str(job.size), job.threads.value,
            "locked" if job.locked else str(milliseconds)]


def prepare(jobs: Iterable[Job], variants: Sequence[Variant], builder: Builder, runtimes: Runtimes,
            gcc_runtimes: Runtimes, milliseconds: int) -> Plan:
    """Builds only what these jobs need. A job is left out where it has no build or no runtime."""
    launcher = builder.launcher()
    commands = {}
    loads: set[tuple[Runtime, Path]] = set()
    plugins = set()
    executables: dict[tuple[Program, str, Variant], Path | None] = {}
    for job in jobs:
        for variant in variants:
            runtime = (gcc_runtimes if job.program == Program.GCC else runtimes).get(variant)
            if runtime is None or (job.apple_only and variant not in (Variant.APPLE, Variant.PEER)):
                continue
            key = job.program, job.workload if job.program in LAUNCHED else "", variant
            if key not in executables:
                executables[key] = builder.program(job, variant)
            executable = executables[key]
            if executable is None:
                continue
            loads.add((runtime, executable))
            environment = {"LD_LIBRARY_PATH": str(runtime.search_directory)}
            if job.workload == "loadImage":
                plugins.add(builder.plugin(variant))
                environment["BENCH_PLUGINS"] = str(plugin_directory(executable))
            launch = [str(launcher), str(milliseconds)] if job.program in LAUNCHED else []
            commands[job, variant] = Command(
                [*launch, str(executable), *arguments(job, variant, milliseconds)], environment)

    builder.build()
    for plugin in plugins:
        copy_plugin(plugin, MOST_IMAGES)
    for runtime, executable in loads:
        runtime.check_loaded_by(executable)
    return Plan(commands, launcher)
