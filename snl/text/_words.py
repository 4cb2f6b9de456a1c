"""Numbers, lists and users' own text, as they stand in a sentence."""

import math
import unicodedata
from collections.abc import Iterable
from numbers import Real

MILLIONS, UNNAMED = 1e7, 9.95e14  # Between these, a large number is said in words.
_SCALES = {2: "million", 3: "billion", 4: "trillion"}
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
    """A number as people say it: 0.25, 8.8, 15, 1,200, 300 million, 3.1 x 10^18."""
    if MILLIONS <= number < math.inf:
        digits, _, power = f"{number:.1e}".partition("e")
        thousands, rest = divmod(int(power), 3)
        if thousands in _SCALES:
            return f"{float(digits) * 10**rest:g} {_SCALES[thousands]}"
        return f"{float(digits):g} x 10^{int(power)}"
    return f"{number:,.0f}" if number >= 9.95 else f"{number:.2g}"


def shown(value: object) -> str:
    """A user's value, short and harmless enough to quote in a message."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    text = str(value) if isinstance(value, Real) else repr(value)
    return text if len(text) <= 40 else text[:36] + "..." + text[-1] * isinstance(value, str)
