"""Boards as the bytes of a file."""

from collections.abc import Sequence

from snl.drawing._checks import check_boards
from snl.drawing._matplotlib import painting
from snl.drawing.options import KINDS, Drawing
from snl.game import Board
from snl.inputs import InputError, choice
from snl.text import LANGUAGE_BY_CODE, Message, option

_PLAIN = Drawing()


def render(
    boards: Sequence[Board],
    kind: str,
    drawing: Drawing = _PLAIN,
    *,
    before: Board | None = None,
    bare: bool = False,
) -> bytes:
    """The bytes of a `pdf`, `svg` or `png` of the boards. Only a PDF holds several.

    Args:
        before: Mark the jumps that each board has lost and gained since this one.
        bare: Only the board itself, tightly cropped: no title, footer, key, poster or kit.
    """
    kind = choice(kind, option("format"), KINDS)
    check_boards(boards, before)
    if kind != "pdf" and len(boards) > 1:
        raise InputError(Message("boards_need_pdf", format=kind))
    if kind != "pdf" and not bare and (drawing.poster or drawing.kit):
        what = option("poster" if drawing.poster else "kit")
        raise InputError(Message("pages_need_pdf", what=what, format=kind))
    with painting():
        from snl.drawing.canvas import encode
        from snl.drawing.pages import draw_bare, draw_document, title_of

        if bare:
            sheets = [draw_bare(board, drawing, before) for board in boards]
        else:
            sheets = draw_document(boards, drawing, before, paged=kind == "pdf")
        language = LANGUAGE_BY_CODE[boards[0].language]
        return encode(sheets, kind, drawing.dpi, title_of(boards[0]), language)
