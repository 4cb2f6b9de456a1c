"""The checks that most input needs. `what` is a key's name, an `option`, or another message."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from snl.inputs._errors import InputError
from snl.text import Message, shown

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
            Message("not_whole", what=what, least=least, most=most, value=shown(value))
        )
    return int(number)


def positive(value: object, what: str, most: float, *, or_zero: bool = False) -> float:
    """`value` as a float above 0, `or_zero`, and at most `most`."""
    number = _finite(value)
    if or_zero and number is not None and number <= 0:
        if number:
            raise InputError(Message("too_small", what=what, least=0, value=shown(value)))
        return 0.0
    if number is None or not 0 < number <= most:
        raise InputError(Message("not_positive", what=what, most=most, value=shown(value)))
    if number < _SMALLEST:
        raise InputError(Message("too_small", what=what, least=_SMALLEST, value=shown(value)))
    return number


def choice(value: object, what: str, options: Sequence[str]) -> str:
    """The one of `options` that `value` names, in any letter case."""
    name = value.strip().lower() if isinstance(value, str) else None
    if name is None or name not in options:
        raise InputError(
            Message("not_a_choice", what=what, choices=list(options), value=shown(value))
        )
    return name


def switch(value: object, what: str) -> bool:
    """`value`, if it is True or False. 1 and "yes" are refused."""
    if not isinstance(value, bool):
        raise InputError(Message("not_a_switch", what=what, value=shown(value)))
    return value


def take(options: dict[str, Any], *names: str) -> dict[str, Any]:
    """Remove these options, and return those that were there."""
    return {name: options.pop(name) for name in names if name in options}


def refuse_others(options: dict[str, Any]) -> None:
    """An option that nothing took is a mistake in a program, as an unknown keyword is."""
    if options:
        raise TypeError(f"got an unexpected keyword argument {next(iter(options))!r}")


def checked_text(text: object, what: Callable[[], Message], most: int) -> str:
    if not isinstance(text, str):
        raise InputError(Message("not_text", what=what(), value=shown(text)))
    if len(text) > most:
        raise InputError(Message("text_too_long", what=what(), length=len(text), limit=most))
    if re.search("[\ud800-\udfff]", text):
        raise InputError(Message("text_has_bytes", what=what()))
    return text


def items_of(given: object, name: str) -> list[Any]:
    """A string is one text, and never a list of its letters."""
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable | None):
        raise InputError(Message("not_a_list", what=name, value=shown(given)))
    return [] if given is None else list(given)
