"""Builds the workloads, runs them, and reports: the code behind utils/bench/run."""


class BenchError(Exception):
    """Stops the run, with a message of one line."""
