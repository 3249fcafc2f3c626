"""Times of day and dates that are written as text."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?::(\d\d(?:\.\d+)?))?)? ?(?:([ap])\.?m\.?)?")
_DATE = re.compile(
    r"(\d{4})-(\d\d)-(\d\d)(?:[t ](\d[\d:.]*(?: ?[ap]\.?m\.?)?) ?(z|utc|[-+]\d\d(?::?\d\d)?)?)?"
)
_HOUR = 3600
_DAY = 24 * _HOUR
# No time zone is further from UTC.
_WIDEST_OFFSET = 14 * _HOUR


@dataclass(frozen=True)
class Time:
    seconds: float
    has_date: bool = False
    has_offset: bool = False

    def can_be_compared_with(self, other: "Time") -> bool:
        """A time with no offset is in an unknown zone, which matters if the two are close."""
        are_far_apart = abs(self.seconds - other.seconds) > _WIDEST_OFFSET
        is_clear = self.has_offset == other.has_offset or are_far_apart
        return self.has_date == other.has_date and is_clear


def time_in(text: str) -> Time | None:
    """Returns the time that a text is, or None if it is no time or has several readings."""
    return _time(text.lower()) if text[:1].isdecimal() else None


@lru_cache(maxsize=4096)
def _time(text: str) -> Time | None:
    found = _DATE.fullmatch(text)
    if not found:
        seconds = _since_midnight(text)
        return None if seconds is None else Time(seconds)
    year, month, day, clock, offset = found.groups("")
    seconds = _since_midnight(clock) if clock else 0.0
    try:
        days = date(int(year), int(month), int(day)).toordinal()
    except ValueError:
        return None
    if seconds is None:
        return None
    return Time(days * _DAY + seconds - _offset(offset), has_date=True, has_offset=bool(offset))


def _since_midnight(text: str) -> float | None:
    found = _CLOCK.fullmatch(text)
    if not found:
        return None
    hours, minutes, seconds, half = found.groups("")
    # "9:30" may be in the morning or in the evening, unlike "09:30".
    is_clear = int(hours) <= 12 if half else text[2:3] == ":"
    if not is_clear:
        return None
    hour = int(hours) % 12 + (12 if half == "p" else 0) if half else int(hours)
    return hour * _HOUR + int(minutes or 0) * 60 + float(seconds or 0)


def _offset(text: str) -> int:
    if not text.startswith(("+", "-")):
        return 0
    seconds = int(text[1:3]) * _HOUR + int(text[3:].lstrip(":") or 0) * 60
    return -seconds if text[0] == "-" else seconds
