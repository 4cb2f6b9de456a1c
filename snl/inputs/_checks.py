"""The checks that most input needs."""

import math
from collections.abc import Sequence
from numbers import Real

from snl.inputs._errors import InputError
from snl.text import shown

_SMALLEST = 1e-15  # Dividing by less could overflow.


def _finite(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, Real):
        return None
    try:
        return float(value) if math.isfinite(value) else None
    except OverflowError:
        return None


def whole(value: object, what: str, least: int, most: int) -> int:
    """`value` as an int from `least` to `most`. 16.0 is 16; True and 16.5 are refused."""
    number = _finite(value)
    if number is None or not number.is_integer() or not least <= number <= most:
        raise InputError(
            f"{what} must be a whole number from {least:,} to {most:,}, not {shown(value)}"
        )
    return int(number)


def positive(value: object, what: str, most: float) -> float:
    """`value` as a float above 0 and at most `most`."""
    number = _finite(value)
    if number is None or not 0 < number <= most:
        raise InputError(
            f"{what} must be a number above 0 and at most {most:,.0f}, not {shown(value)}"
        )
    if number < _SMALLEST:
        raise InputError(f"{what} must be at least {_SMALLEST:g}, not {shown(value)}")
    return number


def choice(value: object, what: str, options: Sequence[str]) -> str:
    """The one of `options` that `value` names, in any letter case."""
    name = value.strip().lower() if isinstance(value, str) else None
    if name is None or name not in options:
        raise InputError(f"{what} must be one of {', '.join(options)}, not {shown(value)}")
    return name
