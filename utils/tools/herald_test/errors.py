"""The one kind of error that the user sees."""


class Failure(Exception):
    """Ends the command with one line that names the cause."""

    status = 1


class UsageError(Failure):
    status = 2
