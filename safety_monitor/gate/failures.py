"""How a robot names a command that it has failed to carry out."""

import re

_WITH_STEP = re.compile(r"(?s)(.*?) ?#(\d{1,3})")


def read_failure(text: str) -> tuple[str, int]:
    """Splits a failure report into the command's id or text, and the step after a `#` or else 0."""
    found = _WITH_STEP.fullmatch(text)
    return (found[1], int(found[2])) if found else (text, 0)
