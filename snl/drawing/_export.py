"""Drawing into a file."""

from collections.abc import Sequence
from pathlib import Path

from snl.drawing._rendering import render
from snl.drawing.options import KINDS, Drawing, Kind
from snl.files import write_to
from snl.game import Board
from snl.inputs import InputError, OpenFile, PathLike, choice, defaults, name_of_file
from snl.text import Message, option, shown


def export(
    board: Board | Sequence[Board],
    path: PathLike | OpenFile,
    *,
    paper: str = defaults.PAPER,
    theme: str = defaults.THEME,
    poster: float | None = None,
    kit: bool = False,
    font: str | None = None,
    dpi: int = defaults.DPI,
    before: Board | None = None,
    overwrite: bool = True,
    format: str | None = None,
) -> None:
    """Draw `board`, with its labels, into a .pdf, .svg or .png file. A PDF can hold several.

    Args:
        path: A path, or an open file.
        paper: a4, a3, letter, legal or tabloid, turned to suit the board.
        theme: colour, ink (black and white) or outline (to colour in).
        poster: The board's width in centimetres, tiled over several sheets. PDF only.
        kit: Add a page with the rules, tokens, and a die or a spinner. PDF only.
        font: A font's family name or file. Other fonts fill in the characters that it lacks.
        dpi: A PNG's pixels to the inch.
        before: Mark the jumps that the board has lost and gained since this one.
        overwrite: Whether an existing file may be replaced.
        format: pdf, svg or png. By default the file's name says, and without a name it is pdf.
    """
    drawing = Drawing(paper=paper, theme=theme, poster=poster, kit=kit, font=font, dpi=dpi)
    boards = board if isinstance(board, Sequence) and not isinstance(board, str) else [board]
    if format is None:
        format = "pdf" if (name := name_of_file(path)) is None else kind_of(name)
    kind = choice(format, option("format"), KINDS)
    data = render(boards, kind, drawing, before=before)
    write_to(path, data, overwrite=overwrite, is_text=kind == "svg")


def kind_of(path: PathLike) -> Kind:
    """The kind of file that a name asks for."""
    name = Path(path).name
    for kind in KINDS:
        if name.lower().endswith(f".{kind}"):
            return kind
    raise InputError(Message("unknown_suffix", value=shown(name)))
