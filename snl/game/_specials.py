"""Special squares: miss a turn, roll again, go forward or back, and go back to the start."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from snl.inputs import InputError, limits, whole
from snl.text import Message, shown

MISS, AGAIN, START = "miss", "again", "start"
_CALM_END = 3  # Squares before the goal on which no special is put.
_JITTER = 0.3  # Of the distance between two specials.
_APART = 2  # Squares between two specials, where there is room.

Special = str | int  # `MISS`, `AGAIN`, `START`, or the squares to move by.
Specials = Mapping[int, Special] | Iterable[tuple[int, Special] | str]


def parse_specials(given: Any) -> dict[int, Special]:
    """By square, from a mapping, from pairs, or from texts such as "7:miss" and "18:-5"."""
    if isinstance(given, str | Mapping):
        given = [given] if isinstance(given, str) else given.items()
    if not isinstance(given, Iterable):
        raise InputError(Message("not_pairs", what="specials", value=shown(given)))
    specials: dict[int, Special] = {}
    for entry in given:
        pair = entry.split(":") if isinstance(entry, str) else entry
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise InputError(Message("bad_special", value=shown(entry)))
        square = whole(_number(pair[0]), Message("square_of_special"), 1, limits.SQUARES)
        if specials.setdefault(square, what := _special(square, pair[1])) != what:
            raise InputError(Message("two_specials", square=square))
    if len(specials) > limits.SPECIALS:
        raise InputError(Message("too_many_specials", count=len(specials), limit=limits.SPECIALS))
    return dict(sorted(specials.items()))


def check_special(square: int, what: Special, goal: int, starts: Container[int]) -> None:
    """Refuse a special that cannot lie on a board with this goal and these jumps' starts."""
    if square >= goal:
        raise InputError(Message("special_off_board", square=square, last=goal - 1))
    if square in starts:
        raise InputError(Message("special_on_jump", square=square))
    if isinstance(what, int) and not 1 <= square + what <= goal:
        raise InputError(Message("move_off_board", square=square, move=what, goal=goal))


def moves_of(specials: Mapping[int, Special], start: int) -> dict[int, int]:
    """Where each sign that moves a token leads, by its square, in a game that begins on `start`."""
    moves = {square: square + what for square, what in specials.items() if isinstance(what, int)}
    return moves | dict.fromkeys(squares_with(specials, START) - {start}, start)


def square_near(
    place: float,
    what: Special,
    squares: int,
    specials: Mapping[int, Special],
    jumps: Mapping[int, int],
    taken: Iterable[int],
) -> int | None:
    """A free square for one more special, apart from the others, and from which no move leads to
    one of them or onto a jump."""
    move, stops = what if isinstance(what, int) else 0, {*specials, *jumps}
    used = {*taken, *stops, *jumps.values(), *moves_of(specials, 1).values()}
    crowded = {s + step for s in specials for step in range(-_APART, _APART + 1)}
    free = [
        square
        for square in range(2, squares - _CALM_END)
        if square not in used and square + move not in stops and 0 < square + move < squares
    ]
    return min(free, key=lambda square: (square in crowded, abs(square - place)), default=None)


def places_along(squares: int, shifts: Sequence[float]) -> list[float]:
    """One for each shift from -1 to 1, and but for that evenly along the track."""
    gap = (squares - _CALM_END - 2) / max(len(shifts), 1)
    return [2 + (n + 0.5 + _JITTER * shift) * gap for n, shift in enumerate(shifts)]


def squares_with(specials: Mapping[int, Special], what: Special) -> frozenset[int]:
    return frozenset(square for square, other in specials.items() if other == what)


def special_texts(specials: Mapping[int, Special]) -> list[str]:
    """The inverse of `parse_specials`, as `special` is written on the command line."""
    return [f"{s}:{w:+}" if isinstance(w, int) else f"{s}:{w}" for s, w in specials.items()]


def _special(square: int, what: object) -> Special:
    """A move in text needs its sign, since "18:5" could as well mean a move to square 5."""
    if isinstance(what, str):
        text = what.strip().lower().replace("−", "-")
        if text in (MISS, AGAIN, START):
            return text
        if re.fullmatch(r"[+-]0*[1-9][0-9]{0,8}", text):
            return int(text)
    elif isinstance(what, Real) and what:
        return whole(
            what, Message("move_of_special", square=square), -limits.SQUARES, limits.SQUARES
        )
    raise InputError(Message("not_a_special", square=square, value=shown(what)))


def _number(square: object) -> object:
    digits = isinstance(square, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", square)
    return int(digits[0]) if digits else square
