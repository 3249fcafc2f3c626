"""Errors whose message is meant for the user: each names the cause and the fix."""


class SetupError(Exception):
    """A setting, file or dependency is wrong, so the work cannot start."""


class BadInputError(Exception):
    """A command, frame or environment state cannot be judged."""


class StaleInputError(BadInputError):
    """Something that the robot should keep publishing is missing or too old."""


def first_line(error: BaseException) -> str:
    """Returns the first line of a library's error, or its type if it has no message."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
