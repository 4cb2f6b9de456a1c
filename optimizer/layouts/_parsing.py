"""Sizes and jumps, as users write them."""

import re
from collections.abc import Iterable, Mapping

from snl.inputs import InputError, limits, whole
from snl.text import Message, shown

Size = str | tuple[int, int]
Kept = Mapping[int, int] | Iterable[tuple[int, int] | str]


def parse_size(size: Size) -> tuple[int, int]:
    parts: object = size
    if isinstance(size, str):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*,]|by)\s*(\d{1,9})\s*", size, re.IGNORECASE)
        parts = match and (int(match[1]), int(match[2]))
    if not isinstance(parts, tuple | list) or len(parts) != 2:
        raise InputError(Message("bad_size", value=shown(size)))
    rows, columns = (whole(n, Message("side_of_size"), 1, limits.DESIGN_SQUARES) for n in parts)
    if not 2 <= rows * columns <= limits.DESIGN_SQUARES:
        raise InputError(
            Message(
                "size_too_large",
                limit=limits.DESIGN_SQUARES,
                rows=rows,
                columns=columns,
                squares=rows * columns,
            )
        )
    return rows, columns


def parse_kept(keep: Kept) -> list[tuple[int, int]]:
    """Pairs of start and end, from a mapping, from pairs, or from texts such as "3:60"."""
    pairs = []
    given = keep.items() if isinstance(keep, Mapping) else [keep] if isinstance(keep, str) else keep
    for jump in given if isinstance(given, Iterable) else [given]:
        parts: object = jump
        if isinstance(jump, str):
            match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-:,–→]|->|to)\s*(\d{1,9})\s*", jump)
            parts = match and (int(match[1]), int(match[2]))
        if not isinstance(parts, tuple | list) or len(parts) != 2:
            raise InputError(Message("bad_keep", value=shown(jump)))
        start, end = (
            whole(square, Message("square_of_keep"), 1, limits.SQUARES) for square in parts
        )
        pairs.append((start, end))
    return list(dict.fromkeys(pairs))
