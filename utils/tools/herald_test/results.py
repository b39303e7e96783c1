"""What happened to each test."""

from dataclasses import dataclass, field


@dataclass
class Issue:
    message: str
    file: str = ""
    line: int = 0
    # The program died, or was stopped.
    is_fatal: bool = False


@dataclass
class Result:
    """That of a test, or a failure outside any test."""

    # For a test this is Class/method.
    name: str
    seconds: float = 0
    issues: list[Issue] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    skip_reason: str | None = None
    output: str = ""

    @property
    def outcome(self) -> str:
        if self.issues:
            return "failed"
        return "passed" if self.skip_reason is None else "skipped"


def count(results: list[Result], outcome: str) -> int:
    return sum(result.outcome == outcome for result in results)
