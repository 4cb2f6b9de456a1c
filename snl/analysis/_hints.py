"""Labels that give an order, such as "Miss a turn", which only a special makes a rule."""

import re

from snl.game import AGAIN, MISS, Board, Special, special_texts
from snl.text import Message, shown, spelled

_NUMBERS = [spelled(number) for number in range(1, 11)]
_ORDERS = {
    MISS: re.compile(
        r"\b(miss|skip|lose|wait|sit out) (a |one |1 |your |the )?(next )?(turn|go)\b"
    ),
    AGAIN: re.compile(
        r"\b(roll|throw|spin|go)( the (dice|die))? again\b"
        r"|\b(another|extra|free) (turn|go|roll|throw)\b"
    ),
}
_MOVE = re.compile(
    r"(?:\b(?:go|move|jump|hop|step|skip) |^)(?P<way>back|backwards?|forwards?|ahead|advance)"
    rf"(?: by)? (?P<number>[1-9][0-9]?|{'|'.join(_NUMBERS)})\b"
    rf"|\b(?:go|move|jump|hop) (?P<number_first>[1-9][0-9]?|{'|'.join(_NUMBERS)})"
    r" (?:(?:squares?|spaces?|steps?|places?) )?(?P<way_last>back|forward|ahead)"
)
_MOST_HINTS = 5


def label_hints(board: Board) -> list[Message]:
    """For each such label in English, the special that would make it count."""
    hints, jumps = [], board.jumps_in_play
    for square, text in board.labels.items():
        what = _order_in(" ".join(text.casefold().split()))
        if what is None or square in jumps or square in board.specials or square == board.goal:
            continue
        if isinstance(what, str) or 1 <= square + what <= board.goal:
            (special,) = special_texts({square: what})
            hints.append(Message("idle_label", square=square, text=shown(text), special=special))
    return hints[:_MOST_HINTS]


def _order_in(text: str) -> Special | None:
    if move := _MOVE.search(text):
        number, way = move["number"] or move["number_first"], move["way"] or move["way_last"]
        squares = int(number) if number.isdigit() else _NUMBERS.index(number) + 1
        return -squares if way.startswith("back") else squares
    return next((what for what, order in _ORDERS.items() if order.search(text)), None)
