"""What the signs mean: a few words under each, and a legend of those that are in use."""

from collections.abc import Sequence

from snl.descriptions import roll_or_spin
from snl.drawing.board._signs import draw_sign
from snl.drawing.board._style import Style
from snl.drawing.canvas import LEFT, Box, Group, Mark, centred
from snl.game import AGAIN, MISS, Board, Rules, Special

_TEXT, _GAP = 0.52, 0.9  # Against a sign that is 1 high.


def sign_caption(square: int, board: Board) -> str:
    what = board.specials[square]
    if isinstance(what, int):
        return "To FINISH" if square + what == board.goal else f"Go to {square + what}"
    return _meaning(what, board.rules)


def draw_sign_legend(boards: Sequence[Board], room: Box, style: Style) -> Group:
    """One sign of each kind on boards that share their rules, in a row, each with its meaning."""
    used = [what for board in boards for what in board.specials.values()]
    moves = [what for what in used if isinstance(what, int)]
    samples: list[Special] = [what for what in (MISS, AGAIN) if what in used]
    samples += [move for move in moves if move > 0][:1] + [move for move in moves if move < 0][:1]
    marks: list[Mark] = []
    left = 0.0
    for what in samples:
        width, heading = (1.4, 1 if what > 0 else -1) if isinstance(what, int) else (1, 0)
        meaning, middle = _meaning(what, boards[0].rules), left + width + 0.25 + 0.5j
        words = style.setter.line(meaning, middle, _TEXT, style.theme.ink, align=LEFT)
        marks += [draw_sign(what, heading, Box(left, 0, left + width, 1), style), words]
        left = words.bounds.right + _GAP
    return centred(marks, Box(0, 0, left - _GAP, 1), room)


def _meaning(what: Special, rules: Rules) -> str:
    if isinstance(what, int):
        return f"Go {'forward' if what > 0 else 'back'} {abs(what)}"
    return "Miss a turn" if what == MISS else f"{roll_or_spin(rules).capitalize()} again"
