"""What the signs mean: a few words under each, and a legend of those that are in use."""

from collections.abc import Sequence

from snl.descriptions import cube_sides
from snl.drawing.board._signs import draw_sign
from snl.drawing.board._style import Style
from snl.drawing.canvas import LEFT, RIGHT, Box, Group, Mark, centred
from snl.game import AGAIN, MISS, START, Board, Rules, Special, parse_dice
from snl.text import LANGUAGE_BY_CODE, N_, Language

_TEXT, _GAP = 0.52, 0.9  # Against a sign that is 1 high.


def sign_caption(square: int, board: Board) -> str:
    what, language = board.specials[square], LANGUAGE_BY_CODE[board.language]
    if not isinstance(what, int):
        return _meaning(what, board.rules, language)
    if square + what == board.goal:
        # Translators: Under a sign, in very little room. It sends a token to FINISH.
        return language.gettext("To FINISH")
    # Translators: Under a sign, in very little room. {square} is a square's number.
    return language.gettext("Go to {square}", square=str(square + what))


def draw_sign_legend(boards: Sequence[Board], room: Box, style: Style) -> Group:
    """One sign of each kind on boards that share their rules, in a row, each with its meaning."""
    used = [what for board in boards for what in board.specials.values()]
    moves = [what for what in used if isinstance(what, int)]
    samples: list[Special] = [what for what in (MISS, AGAIN, START) if what in used]
    samples += [move for move in moves if move > 0][:1] + [move for move in moves if move < 0][:1]
    marks: list[Mark] = []
    way, align = (-1, RIGHT) if style.language.right_to_left else (1, LEFT)
    used_up = 0.0
    for what in samples:
        width, heading = (1.4, way if what > 0 else -way) if isinstance(what, int) else (1, 0)
        place = Box.around(way * (used_up + width / 2) + 0.5j, width, 1)
        used_up += width + 0.25
        meaning = _meaning(what, boards[0].rules, style.language)
        words = style.setter.line(
            meaning, way * used_up + 0.5j, _TEXT, style.theme.ink, align=align
        )
        marks += [draw_sign(what, heading, place, style), words]
        used_up += words.width + _GAP
    length = used_up - _GAP
    return centred(marks, Box.around(way * length / 2 + 0.5j, length, 1), room)


def _meaning(what: Special, rules: Rules, language: Language) -> str:
    if isinstance(what, int):
        if what > 0:
            # Translators: What a sign means. {count} is a number of squares.
            return language.ngettext("Go forward {count}", "Go forward {count}", what)
        # Translators: What a sign means. {count} is a number of squares.
        return language.ngettext("Go back {count}", "Go back {count}", -what)
    if what == START:
        # Translators: Under a sign, in very little room. START is the word on the first square.
        return language.gettext("Back to START")
    if what == MISS:
        # Translators: Under a sign, in very little room.
        return language.gettext("Miss a turn")
    # Translators: Under a sign, in very little room.
    again = N_("Roll again") if cube_sides(parse_dice(rules.dice)) else N_("Spin again")
    return language.gettext(again)
