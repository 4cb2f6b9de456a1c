"""Boards as the bytes of a file, and the checks that can be made before there is a board."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from snl.drawing._matplotlib import using_matplotlib
from snl.drawing.options import KINDS, Drawing, Kind
from snl.files import PathLike, write_file
from snl.game import Board
from snl.inputs import InputError, choice, limits
from snl.text import shown

_PLAIN = Drawing()
_SETTINGS = {"path.simplify": False}


def export(
    board: Board | Sequence[Board],
    path: PathLike,
    *,
    paper: str = "a4",
    theme: str = "colour",
    poster: float | None = None,
    kit: bool = False,
    font: str | None = None,
    dpi: int = 200,
    before: Board | None = None,
    overwrite: bool = True,
) -> None:
    """Draw `board`, with its labels, into a .pdf, .svg or .png file. A PDF can hold several.

    Args:
        paper: a4, a3, letter, legal or tabloid, turned to suit the board.
        theme: colour, ink (black and white) or outline (to colour in).
        poster: The board's width in centimetres, tiled over several sheets. PDF only.
        kit: Add a page with the rules, tokens, and a die or a spinner. PDF only.
        font: A font's family name or file. Other fonts fill in the characters that it lacks.
        dpi: A PNG's pixels to the inch.
        before: Mark the jumps that the board has lost and gained since this one.
        overwrite: Whether an existing file may be replaced.
    """
    drawing = Drawing(paper=paper, theme=theme, poster=poster, kit=kit, font=font, dpi=dpi)
    boards = board if isinstance(board, Sequence) and not isinstance(board, str) else [board]
    write_file(path, render(boards, kind_of(path), drawing, before=before), overwrite=overwrite)


def kind_of(path: PathLike) -> Kind:
    """The kind of file that a name asks for."""
    name = Path(path).name
    for kind in KINDS:
        if name.lower().endswith(f".{kind}"):
            return kind
    raise InputError(f"cannot draw into {shown(name)}: the name must end in .pdf, .svg or .png")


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
    kind = choice(kind, "the kind of file", KINDS)
    _check_boards(boards, before)
    if kind != "pdf" and len(boards) > 1:
        raise InputError(f"several boards need a PDF, not {kind.upper()}")
    if kind != "pdf" and not bare and (drawing.poster or drawing.kit):
        option = "--poster" if drawing.poster else "--kit"
        raise InputError(f"{option} makes several pages, so it needs a PDF, not {kind.upper()}")
    with using_matplotlib(_SETTINGS):
        from snl.drawing.canvas import encode
        from snl.drawing.pages import draw_bare, draw_document, title_of

        if bare:
            sheets = [draw_bare(board, drawing, before) for board in boards]
        else:
            sheets = draw_document(boards, drawing, before, paged=kind == "pdf")
        return encode(sheets, kind, drawing.dpi, title_of(boards[0]))


def check_text(texts: Iterable[str], drawing: Drawing) -> None:
    """Refuse a font that cannot be found, and text with a character that no font has."""
    unusual = [text for text in texts if max(text, default="") > "\N{LATIN SMALL LETTER LONG S}"]
    if unusual or drawing.font:
        with using_matplotlib(_SETTINGS):
            from snl.drawing.canvas import Typesetter

            setter = Typesetter(drawing.font)
            for text in unusual:
                setter.check(text)


def check_poster(boards: Sequence[Board], drawing: Drawing, before: Board | None = None) -> None:
    """Refuse a poster of too many sheets. Only the boards' sizes matter, so empty ones will do."""
    if drawing.poster:
        with using_matplotlib(_SETTINGS):
            from snl.drawing.pages import check_sheets

            check_sheets(boards, drawing, before)


def _check_boards(boards: Sequence[Board], before: Board | None) -> None:
    if not boards:
        raise InputError("there is no board to draw")
    for board in boards:
        if not isinstance(board, Board):
            raise InputError(f"only an snl.Board can be drawn, not {shown(board)}")
        if board.squares > limits.DESIGN_SQUARES:
            raise InputError(
                f"a board of {board.squares:,} squares is too large to print; "
                f"the limit is {limits.DESIGN_SQUARES:,}"
            )
        if before and (before.goal, before.columns) != (board.goal, board.columns):
            raise InputError("changes can be marked only between boards of the same size")
