"""A list with a number for every square: the move on landing there, mostly 0."""

import math
import re

from snl.files.boards._draft import Draft
from snl.files.boards._phrases import without_comment
from snl.files.parsing import Line, LineError, at, number_in, plain
from snl.inputs import InputError, limits
from snl.text import Message

_ITEM = re.compile(r"""[^\s,;|()\[\]{}"]+""")


def lines_of_shifts(lines: list[Line]) -> list[Line]:
    """The lines of bare numbers, if over half of those are 0, which is no square's number."""
    bare = (Line(number, plain(without_comment(text))) for number, text in lines)
    numeric = [line for line in bare if not re.search(r"[^\W\d]", line.text)]
    items = _ITEM.findall(" ".join(line.text for line in numeric))
    if len(items) > 3 and 2 * items.count("-1") > len(items):
        raise LineError(numeric[0].number, Message("grid_of_squares"))
    zeros = sum(map(items.count, ("0", "0.0", "00")))
    return numeric if len(items) > 3 and 2 * zeros > len(items) else []


def read_shifts(lines: list[Line], draft: Draft, *, beside_pairs: bool) -> None:
    lines = [line for line in lines if _ITEM.search(line.text.strip("-= "))]
    if beside_pairs:
        raise LineError(lines[0].number, Message("moves_beside_pairs"))
    moves: list[tuple[float, int]] = []
    for line in lines:
        with at(line.number):
            if re.search(r"[,;\t] *+[,;\t]", line.text.rstrip(",;\t ")):
                raise InputError(Message("gap_in_moves"))
            for item in _ITEM.findall(line.text):
                if len(moves) == limits.SQUARES:
                    raise InputError(Message("too_many_moves", limit=limits.SQUARES))
                if (move := number_in(item)) is None:
                    raise InputError(Message("pairs_among_moves"))
                moves.append((move, line.number))
    _refuse_other_readings(moves, lines, draft)
    with at(lines[0].number):
        draft.set("squares", len(moves), lines[0].number)
    for square, (move, number) in enumerate(moves, 1):
        if move:
            with at(number):
                draft.add_jump(square, square + move, None, number)


def _refuse_other_readings(moves: list[tuple[float, int]], lines: list[Line], draft: Draft) -> None:
    count = len(moves)
    round_size = math.isqrt(count - 1) ** 2 == count - 1 or (count - 1) % 10 == 0
    if round_size and moves[0][0] == 0 and draft.settings.get("squares") != count:
        raise LineError(lines[0].number, Message("move_for_square_zero", count=count))
    if not any(re.search("[+-]", line.text) for line in lines):
        for square, (move, number) in enumerate(moves, 1):
            if 0 < move < square:
                raise LineError(number, Message("move_or_end", move=move, square=square))
