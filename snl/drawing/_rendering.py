"""Boards as the bytes of a file, and the checks that can be made before there is a board."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

from snl.drawing._matplotlib import using_matplotlib
from snl.drawing.options import KINDS, Drawing
from snl.game import Board
from snl.inputs import InputError, choice, defaults, limits
from snl.text import LANGUAGE_BY_CODE, Message, option, shown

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


def check_text(texts: Iterable[str], drawing: Drawing, language: str = defaults.LANGUAGE) -> None:
    """Refuse a font that cannot be found, and text with a character that no font has.

    The drawing's footer is checked too, and the script of `language`. So before a search, give the
    board's name, labels and answers as `texts`, and `board.language`.
    """
    spoken = LANGUAGE_BY_CODE[language]
    texts = [spoken.gettext("START"), drawing.footer or "", *texts]
    unusual = [text for text in texts if max(text, default="") > "\N{LATIN SMALL LETTER LONG S}"]
    if unusual or drawing.font:
        with painting():
            from snl.drawing.canvas import Typesetter

            setter = Typesetter(drawing.font, unusual, spoken)
            for text in unusual:
                setter.check(text)


def check_poster(boards: Sequence[Board], drawing: Drawing) -> None:
    """Refuse a poster of too many sheets. Only the boards' sizes matter, so empty ones will do."""
    if drawing.poster:
        with painting():
            from snl.drawing.pages import check_sheets

            check_sheets(boards, drawing, before=None)


def painting() -> AbstractContextManager[None]:
    """matplotlib, which sets all type and paints PDFs and PNGs, as a drawing needs it."""
    # Hinting would make a PNG's letters wider than their outlines and halos.
    return using_matplotlib({"path.simplify": False, "text.hinting": "no_hinting"})


def check_boards(boards: Sequence[Board], before: Board | None) -> None:
    """Refuse what is not a board, a board too large to print, and a `before` of another size."""
    if not boards:
        raise InputError(Message("nothing_to_draw"))
    for board in boards:
        if not isinstance(board, Board):
            raise InputError(Message("not_drawable", value=shown(board)))
        if board.squares > limits.DESIGN_SQUARES:
            raise InputError(
                Message("too_large_to_print", squares=board.squares, limit=limits.DESIGN_SQUARES)
            )
        if before and (before.goal, before.columns) != (board.goal, board.columns):
            raise InputError(Message("sizes_differ"))
