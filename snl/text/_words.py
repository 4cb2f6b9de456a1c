"""Numbers, lists and users' own text, as they stand in a sentence."""

import unicodedata
from collections.abc import Iterable
from numbers import Real

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(number: int) -> str:
    return _SMALL[number] if number < len(_SMALL) else f"{number:,}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def printable(text: str) -> str:
    """`text` on one line, without the control characters that a terminal would obey."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)


def rough(number: float) -> str:
    """A number as people say it: 0.25, 8.8, 15, 1,200, 3.1e+12."""
    if number >= 1e7:
        return f"{number:.2g}"
    return f"{number:,.0f}" if number >= 9.95 else f"{number:.2g}"


def shown(value: object) -> str:
    """A user's value, short and harmless enough to quote in a message."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    text = str(value) if isinstance(value, Real) else repr(value)
    return text if len(text) <= 40 else text[:36] + "..." + text[-1] * isinstance(value, str)
