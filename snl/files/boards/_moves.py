"""A list with a number for every square: the move on landing there, mostly 0."""

import math
import re

from snl.files.boards._draft import Draft
from snl.files.boards._remarks import BoardText, data_lines, without_comment
from snl.files.parsing import Line, LineError, at, number_in, plain
from snl.text import Message

_ITEM = re.compile(r"""[^\s,;|()\[\]{}"]+|[,;\t](?= *+[,;\t][,;\s]*+.)""")  # Or an empty cell.


def read_moves(text: BoardText) -> Draft | None:
    if not _moves_on([*filter(_is_numbers, text.lines)]):
        return None
    lines, draft = data_lines(text, _is_numbers)
    return add_moves(lines, draft)


def _is_numbers(line: Line) -> bool:
    return bool(re.fullmatch(r"\W*+\d[\W\d]*+", without_comment(line.text)))


def _moves_on(lines: list[Line]) -> list[tuple[str, int]]:
    """Each item and its line, if over half are 0, which is no square's number."""
    items = [(x, n) for n, text in lines for x in _ITEM.findall(plain(without_comment(text)))]
    if 2 * sum(item == "-1" for item, _ in items) > max(len(items), 3):
        raise LineError(lines[0].number, Message("grid_of_squares"))
    return items if 2 * sum(item in ("0", "0.0") for item, _ in items) > max(len(items), 3) else []


def add_moves(lines: list[Line], draft: Draft) -> Draft | None:
    if not (count := len(moves := _moves_on(lines))):
        return None
    round_size = math.isqrt(count - 1) ** 2 == count - 1 or (count - 1) % 10 == 0
    if round_size and moves[0][0] == "0" and draft.settings.get("squares") != count:
        raise LineError(lines[0].number, Message("move_for_square_zero", count=count))
    signed = any(item[0] in "+-" for item, _ in moves)
    for square, (item, line) in enumerate(moves, 1):
        with at(line):
            if (move := number_in(item)) is None:
                raise LineError(line, Message("pairs_among_moves"))
            if 0 < move < square and not signed:
                raise LineError(line, Message("move_or_end", move=move, square=square))
            if move:
                draft.add_jump(square, square + move, None, line)
    with at(lines[0].number):
        draft.set("squares", count, lines[0].number)
    return draft
