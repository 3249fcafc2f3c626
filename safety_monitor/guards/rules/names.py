"""The names of skills and arguments, whose words planners join in many ways."""

import re
from functools import lru_cache

from safety_monitor.guards.rules.syntax import Text

_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_JOINT = re.compile(r"(?<=[a-zA-Z]{2})_(?=[a-zA-Z]{2})")


class Name(Text):
    """A step's skill or receiver. `set_oven`, `setOven` and `SETOVEN` are one name."""


@lru_cache(maxsize=4096)
def joined(name: str) -> str:
    """Returns the form that every spelling of a name shares."""
    return re.sub(r"[\s_-]+", "", name.casefold())


def has_words(name: str, part: str, function: str) -> bool:
    """Applies `startsWith`, `endsWith` or `contains` to whole words, however they are joined.

    Only whole words count, or `clear_map` would contain "arm".
    """
    if not (part[:1].isalnum() and part[-1:].isalnum()):
        return False
    before = "^" if function == "startsWith" else "(?<![^_])"
    after = "$" if function == "endsWith" else "(?![^_])"
    letters = "_?".join(map(re.escape, joined(part)))
    return re.search(before + letters + after, name) is not None


def pattern_for(name: str, pattern: str) -> str:
    """Returns the pattern with its words parted as the name's are."""
    return _HUMP.sub("_?", pattern) if "_" in name else _JOINT.sub("", pattern)
