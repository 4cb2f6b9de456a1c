"""One format reads a whole file, or none does.

A format is a function of the file. It returns None if the file has none of its marks. Otherwise it
accounts for every line and cell, or raises `LineError` where it stops.
"""

from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import Any, Protocol, TypeVar

from snl.files.parsing._lines import LineError
from snl.inputs import InputError
from snl.text import Message, shown


class _Reading(Protocol):
    read_as: Message  # The format's name, and how a user asks for it.

    def entries(self) -> list[tuple[Any, ...]]: ...


_File = TypeVar("_File")
_Read = TypeVar("_Read", bound=_Reading)


def read_whole(rivals: Iterable[Callable[[_File], _Read | None]], file: _File) -> _Read | None:
    """The reading of those formats that can read the file. If none can, the first stop says why."""
    readings, stops = list[_Read](), []
    for read in rivals:
        try:
            readings += filter(None, [read(file)])
        except LineError as stop:
            stops.append(stop)
    if stops and not readings:
        raise stops[0]
    for other in readings[1:]:
        for entries in zip_longest(readings[0].entries(), other.entries(), fillvalue=()):
            if entries[0] != entries[1]:
                a, b = (" -> ".join(map(shown, filter(None, entry))) for entry in entries)
                ways = {"first": readings[0].read_as, "second": other.read_as}
                raise InputError(Message("two_readings", a=a, b=b, **ways))
    return next(iter(readings), None)
